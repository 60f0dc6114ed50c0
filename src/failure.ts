import { printable } from "./text/printable.ts";

/** What went wrong, sorted by who can mend it. `docs/library.md` describes each code. */
export type FailureCode =
  | "usage"
  | "query"
  | "unreadable"
  | "ambiguous"
  | "damaged"
  | "limit"
  | "receipt"
  | "no-key"
  | "api"
  | "run-limit"
  | "timeout"
  | "aborted"
  | "setup"
  | "internal";

/** The one error that skuproof throws. Its message is a single line: the place, the cause, the remedy. */
export class Failure extends Error {
  override readonly name = "Failure";
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string, options?: { cause?: unknown }) {
    super(printable(message), options);
    this.code = code;
  }
}

export interface Place {
  /** As the user wrote it. */
  path: string;
  line?: number;
}

/**
 * What the engine throws: facts, in no language, that can cross to another thread.
 * Each folder lists its kinds in a `fault.ts`, and `messages/` words them as a `Failure`.
 */
export class Fault extends Error {
  override readonly name = "Fault";
  readonly code: FailureCode;
  readonly details: { kind: string };
  readonly place?: Place;

  constructor(code: FailureCode, details: { kind: string }, place?: Place) {
    super(details.kind);
    this.code = code;
    this.details = details;
    this.place = place;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node puts on its errors, such as `ENOENT`. */
export function systemCode(error: unknown): string {
  return error instanceof Error && "code" in error && /^[A-Z]/.test(String(error.code)) ? String(error.code) : "";
}

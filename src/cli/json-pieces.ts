import { printable } from "../text/printable.ts";

/** A text too long to hold, given as its lines. */
export class Lines {
  readonly lines: Iterable<string>;

  constructor(lines: Iterable<string>) {
    this.lines = lines;
  }
}

/** JSON in pieces, so that a listing of any length is written without being held. Each row takes one line. */
export function* jsonPieces(value: unknown, depth = 0): Generator<string> {
  if (value instanceof Lines) {
    let separator = '"';
    for (const line of value.lines) {
      yield separator + oneLine(line).slice(1, -1);
      separator = "\\n";
    }
    yield '"';
  } else if (isListing(value) && value.length > 0) {
    let separator = "[";
    for (const item of value) {
      yield separator + newLine(depth + 1);
      yield* jsonPieces(item, depth + 1);
      separator = ",";
    }
    yield `${newLine(depth)}]`;
  } else if (depth === 0 || isResult(value)) {
    let separator = "{";
    for (const [name, member] of Object.entries(Object(value))) {
      yield `${separator}${newLine(depth + 1)}"${name}": `;
      yield* jsonPieces(member, depth + 1);
      separator = ",";
    }
    yield `${newLine(depth)}}${depth === 0 ? "\n" : ""}`;
  } else {
    yield oneLine(value);
  }
}

function isListing(value: unknown): value is Iterable<unknown> & { length: number } {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

function isResult(value: unknown): boolean {
  return typeof value === "object" && value !== null && "tool" in value;
}

/** JSON leaves some terminal controls unescaped. */
function oneLine(value: unknown): string {
  return printable(JSON.stringify(value));
}

function newLine(depth: number): string {
  return `\n${"  ".repeat(depth)}`;
}

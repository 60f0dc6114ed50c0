import type { CompareFault } from "../compare/fault.ts";
import { Failure, Fault, messageOf } from "../failure.ts";
import { type Wording, word } from "./grammar.ts";
import type { Messages } from "./index.ts";

/** Any error, as the one that the interfaces report. */
export function asFailure(error: unknown, say: Messages): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof Fault)) return new Failure("internal", say.internalError(messageOf(error)), { cause: error });
  const faults = {
    ...say.formatFaults,
    ...say.layoutFaults,
    ...say.storeFaults,
    ...say.queryFaults,
    ...say.compareFaults,
  } as Wording<Fault["details"]>;
  const details = error.details as CompareFault;
  if (details.kind === "unreadableList") {
    return new Failure(error.code, say.unreadableList(details.path, details.line, word(faults, details.cause)));
  }
  const cause = word(faults, error.details);
  return new Failure(error.code, error.place ? say.unreadable(error.place, cause) : cause);
}

// Reference designators say where a part is fitted on a circuit board: `R1`, `C12`.

import { MOST, shareOf } from "./shares.ts";

const DESIGNATORS = /^[A-Z]{1,4}\d+[A-Z]?([\s,;|.~–-]+([A-Z]{1,4})?\d+[A-Z]?)*[,;]?$/i;
const SEVERAL_DESIGNATORS = /\d[,; ]+\D/;

/** Whether most cells could be one or more designators. Many product codes could too. */
export function matchesDesignators(cells: string[]): boolean {
  return shareOf(cells, (cell) => DESIGNATORS.test(cell)) > MOST;
}

/** Whether the cells are designators, of which some list several: `R1, R2, R3`. */
export function areDesignatorLists(cells: string[]): boolean {
  return cells.some((cell) => SEVERAL_DESIGNATORS.test(cell)) && matchesDesignators(cells);
}

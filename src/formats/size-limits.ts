import { LIMITS } from "../limits.ts";
import { pastLimit } from "./fault.ts";

const MOST_BYTES_PER_UNIT = 3;

export function checkRowSize(cells: string[], line: number): void {
  if (cells.length > LIMITS.columns && cells.slice(LIMITS.columns).some(Boolean)) {
    throw pastLimit({ kind: "tooManyColumns" }, line);
  }
  let characters = cells.length;
  for (const cell of cells) {
    characters += cell.length;
    if (cell.length > LIMITS.cellBytes / MOST_BYTES_PER_UNIT && Buffer.byteLength(cell) > LIMITS.cellBytes) {
      throw pastLimit({ kind: "cellTooLarge" }, line);
    }
  }
  checkRowLength(characters, line);
}

export function checkRowLength(characters: number, line: number): void {
  if (characters > LIMITS.rowCharacters) throw pastLimit({ kind: "rowTooLarge" }, line);
}

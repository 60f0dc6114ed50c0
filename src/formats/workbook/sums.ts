import { columnOf } from "./grid.ts";

const RANGE = /\b([A-Z]{1,3})(\d+)(?::([A-Z]{1,3})(\d+))?(?![\w(])/g;
const SUM_OF_CELLS = /\b(SUM\(|SUBTOTAL\(\d+[,;]|AGGREGATE\(\d+[,;]\d*[,;])[A-Z\d:,;+]+\)/;
// `SUM(A4+1)` numbers the lines.
const ADDS_A_CONSTANT = /SUM\(([^)]*[,;+])?\d/;
const CHAIN = /^\+?\(?[A-Z]+\d+(\+[A-Z]+\d+)+\)?$/;
// What the totals row of an Excel table holds: `SUBTOTAL(109,Stock[qty])`.
const SUM_OF_TABLE_COLUMN = /^(SUM\(|SUBTOTAL\(\d+,)[^[(!]*\[[^[\]@#]+\]\)$/;

/** Whether the formula of a cell adds up other rows of its own column: `SUM(C2:C9)` or `C3+C7`, in column C. */
export function addsUpRows(formula: string, row: number, column: number): boolean {
  const text = formula.toUpperCase().replace(/[\s$]|^=|_XLFN\./g, "");
  if (SUM_OF_TABLE_COLUMN.test(text)) return true;
  if (text.includes("!") || ADDS_A_CONSTANT.test(text) || !(SUM_OF_CELLS.test(text) || CHAIN.test(text))) return false;

  const ranges = [...text.matchAll(RANGE)];
  return (
    ranges.length > 0 &&
    ranges.every(([, left = "", top, right = left, bottom = top]) => {
      const holdsOwnRow = Number(top) <= row + 1 && row + 1 <= Number(bottom);
      return columnOf(left) <= column && column <= columnOf(right) && !holdsOwnRow;
    })
  );
}

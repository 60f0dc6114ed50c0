import type { Dialect } from "./dialect.ts";

const FIGURE = /^[^\p{L}\d]{0,3}\d[\d .,]*\D{0,4}$/u;

/**
 * Whether a cell of several lines is really a quote left open, which took in the rows below until it met an inch mark.
 * It is when, without that quote, its lines are whole rows with their codes and figures in the same columns.
 */
export function swallowsRows(cells: string[], { delimiter, width }: Dialect): boolean {
  const at = cells.findIndex((cell) => cell.includes("\n"));
  const lines = (cells[at] ?? "").split("\n").filter(Boolean);
  if (lines.length < 2 || width < 2) return false;
  const first = [...cells.slice(0, at), ...(lines[0] ?? "").split(delimiter)];
  const last = [...(lines.at(-1) ?? "").split(delimiter), ...cells.slice(at + 1)];
  const rows = [...lines.slice(1, -1).map((line) => line.split(delimiter)), last];
  // The quote may have been there to guard a delimiter, which leaves its own row too wide.
  const surplus = first.length - width;
  if (surplus < 0) return false;
  const pattern = first.toSpliced(at + 1, surplus).map(kindOf);
  // A code alone is thin evidence: `Cable⏎3x2,5 mm` also has one at the start of its second line.
  const codesTell = pattern.includes("code") && (rows.length > 1 || /\d$/.test(cells[at] ?? ""));
  if (!pattern.includes("figure") && !codesTell) return false;

  const fits = (row: string[]): boolean =>
    row.length === width && row.every((cell, column) => areAlike(kindOf(cell, column), pattern[column]));
  return rows.filter(fits).length > 0.6 * rows.length;
}

function kindOf(cell: string, column: number): string {
  if (cell.trim() === "") return "blank";
  // In prose, a space follows the comma.
  if (cell.startsWith(" ")) return "prose";
  if (column === 0 && /^\S*\d\S*$/.test(cell)) return "code";
  return FIGURE.test(cell) ? "figure" : "words";
}

function areAlike(kind: string, other: string | undefined): boolean {
  return kind === other || kind === "blank" || other === "blank";
}

import type { Dialect } from "./dialect.ts";

export interface ParsedLine {
  cells: string[];
  /** A quoted cell is still open at the end. */
  open: boolean;
  /** A quote inside a quoted cell is not doubled. */
  stray: boolean;
}

/** Parses one row by the standard or, where that fails, by the habits of those who wrote it. */
export function parseLine(text: string, dialect: Dialect): ParsedLine {
  const standard = parse(text, dialect);
  return (
    (text.includes('\\"') ? withBackslashes(text, standard, dialect) : undefined) ??
    (standard.cells.some(hasSpaceBeforeQuote) ? withSpaces(text, dialect) : undefined) ??
    standard
  );
}

/** Whether cells that parsed without an error may yet be read otherwise by `parseLine`. */
export function mayBeMisquoted(cells: string[]): boolean {
  return cells.some((cell) => hasSpaceBeforeQuote(cell) || cell.endsWith("\\") || cell.includes('\\"'));
}

/** PHP leaves a quote undoubled after a backslash: `"1/2\" tap"`. But `"C:\docs\"` does end in a backslash. */
function withBackslashes(text: string, standard: ParsedLine, dialect: Dialect): ParsedLine | undefined {
  const { delimiter, width } = dialect;
  if (!standard.stray && !standard.open && standard.cells.length <= width) return undefined;
  const endsCell = (at: number): boolean => [delimiter, undefined].includes(text[at + 2]);
  const readings = [
    text.replaceAll('\\"', '\\""'),
    text.replaceAll('\\"', (quote, at) => (endsCell(at) ? quote : '\\""')),
  ]
    .map((doubled) => parse(doubled, dialect))
    .filter(({ stray }) => !stray);
  const whole = readings.find(({ open, cells }) => !open && cells.length === width);
  return whole ?? (standard.stray ? readings[0] : undefined);
}

/** People type `A-1, "Bolt, hex", 3`, where the standard allows no space before the quote. */
function withSpaces(text: string, dialect: Dialect): ParsedLine | undefined {
  const pieces = text.split(dialect.delimiter).map((piece) => piece.replace(/^ +"(?!"[^"])/, '"'));
  const tightened = parse(pieces.join(dialect.delimiter), dialect);
  return tightened.stray || tightened.open ? undefined : tightened;
}

function hasSpaceBeforeQuote(cell: string): boolean {
  return cell.startsWith(" ") && cell.trimStart().startsWith('"');
}

function parse(text: string, dialect: Dialect): ParsedLine {
  const { data, errors } = dialect.parse(`${text}\n`);
  return {
    cells: data[0] ?? [],
    open: errors.some(({ code }) => code === "MissingQuotes"),
    stray: errors.some(({ code }) => code === "InvalidQuotes"),
  };
}

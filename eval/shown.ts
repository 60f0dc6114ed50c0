// An answer's results say what each value is, but hold more than its text prints. Only what is in both counts.
import type { Answer, Result, Row } from "skuproof";

export interface Figure {
  value: number;
  /** The keys of its group, or the cells of its row. */
  labels: string[];
}

/** Among more products than this, a cell is there to be hunted for, and is not the answer. */
const FEW_PRODUCTS = 3;

/** The codes that each result lists, in order. With no row at all, groups may be of codes. */
export function listsShown(answer: Answer): string[][] {
  const results = concludingResults(answer);
  const hasRows = results.some(({ rows = [] }) => rows.length > 0);
  return results.map(({ rows = [], groups = [] }) => {
    const codes = hasRows ? rows.map(({ code }) => code) : groups.flatMap(({ group }) => group ?? []);
    return [...new Set(codes)].filter((code) => holds(answer.text, code));
  });
}

export function cellShown(answer: Answer, code: string, column: string): string | undefined {
  const cells = concludingResults(answer)
    .flatMap(({ rows = [], lines = [], check }) => [
      ...rows.filter((row) => row.code === code).map((row) => cellIn(row, column)),
      ...lines.filter((line) => line.code === code && check?.per === column).map(({ price }) => price),
    ])
    .filter((cell) => cell !== undefined);
  const isHeaded = answer.text.toLowerCase().includes(column.toLowerCase());
  return cells.find((cell) => isHeaded && holds(textAbout(answer, code), cell));
}

/** The figures of each result. */
export function figuresShown(answer: Answer): Figure[][] {
  const printed = new Set(answer.text.match(/-?\d+([.,]\d+)?/g)?.map(numberIn));
  return concludingResults(answer).map((result) =>
    [...computedFigures(result), ...cellFigures(result, answer)].filter(({ value }) => printed.has(value)),
  );
}

/** A step is not the answer, unless the model stopped there. */
function concludingResults({ results }: Answer): Result[] {
  const last = results.findLast(({ added }) => !added);
  return results.filter((result) => !result.step || result === last);
}

function computedFigures({ tool, total, groups, amount }: Result): Figure[] {
  if (groups) {
    return groups.flatMap(({ group, keys = [group ?? ""], count, value, values = [value], share }) =>
      [count, ...values, share].map((figure) => ({ value: Number(figure ?? Number.NaN), labels: keys })),
    );
  }
  // A list states its length, so it answers "how many" as well as a count does.
  return [{ value: tool === "interroger_catalogue" ? total : Number(amount), labels: [] }];
}

function cellFigures({ rows = [] }: Result, answer: Answer): Figure[] {
  if (new Set(rows.map(({ code }) => code)).size > FEW_PRODUCTS) return [];
  return rows
    .flatMap((row) => [row, ...(row.joined ?? []).flatMap((table) => table.rows)])
    .flatMap(({ code, cells }) => {
      const labels = Object.values(cells).filter((cell) => holds(textAbout(answer, code), cell));
      return labels.map((cell) => ({ value: numberIn(cell), labels }));
    });
}

/** A joined file's columns may bear their table's name. */
function cellIn({ cells }: Row, column: string): string | undefined {
  return Object.entries(cells).find(([name]) => name === column || name.endsWith(`.${column}`))?.[1];
}

/** The lines that name a code, each with the fields that are listed under it. */
function textAbout({ text }: Answer, code: string): string {
  const blocks = text.split(/\n(?! +[^\d\s])/);
  return blocks.filter((block) => holds(block.split("\n")[0] ?? "", code)).join("\n");
}

/** `8` is not in `18`, `8.5` or `A-8`. */
function holds(text: string, value: string): boolean {
  const literal = value.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`(?<![\\w-]|\\d[.,])${literal}(?![\\w-]|[.,]\\d)`).test(text);
}

function numberIn(text: string): number {
  return text === "" ? Number.NaN : Number(text.replace(",", ".").replace(/ \D+$/, ""));
}

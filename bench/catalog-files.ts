import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as XLSX from "@e965/xlsx";
import { draw, holdingAt, type Product, productAt } from "./products.ts";
import { RUN_FOLDER } from "./scratch.ts";

export type Format = keyof typeof WRITERS;
type Rows = Iterable<Product>;

const EXTRA_COLUMNS = Array.from({ length: 92 }, (_, at) => `attribut_${at + 1}`);
const CHUNK_CHARACTERS = 1 << 16;

const WRITERS = {
  csv: (path: string, rows: Rows) => writeCsv(path, rows),
  "wide.csv": (path: string, rows: Rows) => writeCsv(path, rows, EXTRA_COLUMNS),
  jsonl: (path: string, rows: Rows) => writeText(path, rows, (row) => `${JSON.stringify(typed(row))}\n`),
  json(path: string, rows: Rows) {
    writeText(path, rows, (row, isFirst) => {
      const { sku, ...fields } = typed(row);
      return `${isFirst ? "{" : ","}\n"${sku}":${JSON.stringify(fields)}`;
    });
    appendFileSync(path, "\n}\n");
  },
  xlsx(path: string, rows: Rows) {
    const book = XLSX.utils.book_new(XLSX.utils.json_to_sheet(Array.from(rows, typed), { dense: true }), "Tarif");
    writeFileSync(path, XLSX.write(book, { type: "buffer", bookType: "xlsx", compression: true, bookSST: true }));
  },
};

/** The first `count` products, written at first need. */
export function catalogFile(count: number, format: Format = "csv"): string {
  const path = join(RUN_FOLDER, `catalog-${count}.${format}`);
  if (!existsSync(path)) WRITERS[format](path, products(count));
  return path;
}

/** As many rows of stock as there are products, in no order. */
export function stockFile(count: number): string {
  const path = join(RUN_FOLDER, `depots-${count}.csv`);
  function* lines(): Generator<string> {
    yield "sku,depot,quantite";
    for (let at = 0; at < count; at++) {
      const { product, depot, quantity } = holdingAt(at, count);
      yield `${productAt(product).sku},${depot},${quantity}`;
    }
  }
  if (!existsSync(path)) writeText(path, lines(), (line) => `${line}\n`);
  return path;
}

/** A later export of the same catalogue: 1% changed, 0.2% removed, 0.2% added. */
export function laterFile(count: number): string {
  function* edited(): Rows {
    for (let at = 0; at < count * 1.002; at++) {
      const [row, edit] = [productAt(at), editAt(at, count)];
      if (edit !== "removed") yield edit === "changed" ? { ...row, stock: String(Number(row.stock) + 1) } : row;
    }
  }
  const path = join(RUN_FOLDER, `later-${count}.csv`);
  if (!existsSync(path)) writeCsv(path, edited());
  return path;
}

export function editedCodes(count: number, edit: ReturnType<typeof editAt>): string[] {
  const codes: string[] = [];
  for (let at = 0; at < count * 1.002; at++) if (editAt(at, count) === edit) codes.push(productAt(at).sku);
  return codes;
}

export function editAt(at: number, count: number) {
  return at >= count ? "added" : at % 500 === 13 ? "removed" : at % 100 === 7 ? "changed" : undefined;
}

function* products(count: number): Rows {
  for (let at = 0; at < count; at++) yield productAt(at);
}

function typed(row: Product) {
  return { ...row, prix: Number(row.prix), stock: Number(row.stock) };
}

function writeCsv(path: string, rows: Rows, extraColumns: string[] = []): void {
  let cells = 0;
  writeText(path, rows, (row, isFirst) => {
    const header = isFirst ? `${[...Object.keys(row), ...extraColumns]}\n` : "";
    const extras = extraColumns.map((_, column) => `${column % 2 ? "option " : ""}${draw(cells++, 11, 500)}`);
    return `${header}${[...Object.values(row), ...extras]}\n`;
  });
}

function writeText<Row>(path: string, rows: Iterable<Row>, textOf: (row: Row, isFirst: boolean) => string): void {
  writeFileSync(path, "");
  let chunk = "";
  let count = 0;
  for (const row of rows) {
    chunk += textOf(row, count++ === 0);
    if (chunk.length < CHUNK_CHARACTERS) continue;
    appendFileSync(path, chunk);
    chunk = "";
  }
  appendFileSync(path, chunk);
}

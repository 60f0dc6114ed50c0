import { runProcess } from "./command-line.ts";
import type { Sample } from "./measure.ts";

export type SqlCall = [tool: keyof typeof SQL_TOOLS, input: Record<string, string | number>];

/** The parameterised tools that both SQL peers are given. */
export const SQL_TOOLS = {
  look_up: { parameters: { sku: "string" }, statement: "SELECT * FROM products WHERE sku = ?" },
  look_up_many: {
    parameters: { skus: "string" },
    statement: "SELECT * FROM products WHERE sku IN (SELECT value FROM json_each(?))",
  },
  search_words: {
    parameters: { words: "string" },
    statement: `SELECT products.* FROM (SELECT rowid, rank FROM labels WHERE labels MATCH ? ORDER BY rank LIMIT 20) best
      JOIN products ON products.rowid = best.rowid ORDER BY best.rank`,
  },
  count_from_price: {
    parameters: { category: "string", price: "float" },
    statement: "SELECT count(*) AS value FROM products WHERE categorie = ? AND prix >= ?",
  },
  sum_by_category: {
    parameters: { stock: "integer" },
    statement: `SELECT categorie AS "group", round(sum(prix), 2) AS value FROM products WHERE stock >= ? GROUP BY 1`,
  },
  value_by_category: {
    parameters: { stock: "integer" },
    statement: `SELECT categorie AS "group", round(sum(prix * stock), 2) AS value FROM products WHERE stock >= ? GROUP BY 1`,
  },
  held_by_category: {
    parameters: { quantity: "integer" },
    statement: `SELECT categorie AS "group", round(sum(prix * quantite), 2) AS value FROM depots JOIN products USING (sku)
      WHERE quantite >= ? GROUP BY 1`,
  },
  stock_by_band: {
    parameters: { low: "integer", high: "integer" },
    statement: `SELECT CASE WHEN prix < ? THEN 0 WHEN prix < ? THEN 1 ELSE 2 END AS "group", sum(stock) AS value
      FROM products GROUP BY 1 ORDER BY 1`,
  },
  count_above_average: {
    parameters: { stock: "integer", again: "integer" },
    statement: `SELECT count(*) AS value FROM products
      JOIN (SELECT categorie, avg(prix) AS usual FROM products WHERE stock >= ? GROUP BY 1) USING (categorie)
      WHERE stock >= ? AND prix > usual`,
  },
  dearest_by_category: {
    parameters: { stock: "integer" },
    // Much faster than a window function: SQLite takes the other cells from the row that has the maximum.
    statement: "SELECT *, max(prix) FROM products WHERE stock >= ? GROUP BY categorie",
  },
  count_changed: {
    parameters: { price: "integer" },
    statement: `SELECT count(*) AS value FROM products JOIN later USING (sku)
      WHERE later.stock != products.stock AND products.prix >= ?`,
  },
};

export function importCsv(csv: string, database: string, table = "products"): Promise<Sample> {
  return sqlite(database, [
    `CREATE TABLE ${table} (sku TEXT, ean TEXT, libelle TEXT, categorie TEXT, fournisseur TEXT,
      prix REAL, stock INTEGER, statut TEXT)`,
    `.import --csv --skip 1 "${csv}" ${table}`,
    `CREATE INDEX ${table}_sku ON ${table} (sku)`,
  ]);
}

export function importStock(csv: string, database: string): Promise<Sample> {
  return sqlite(database, [
    "CREATE TABLE depots (sku TEXT, depot TEXT, quantite INTEGER)",
    `.import --csv --skip 1 "${csv}" depots`,
  ]);
}

export function indexLabels(database: string): Promise<Sample> {
  return sqlite(database, [
    "CREATE VIRTUAL TABLE labels USING fts5 (libelle, content = products)",
    "INSERT INTO labels (labels) VALUES ('rebuild')",
  ]);
}

async function sqlite(database: string, commands: string[]): Promise<Sample> {
  const bulkLoad = "PRAGMA synchronous = OFF";
  return (await runProcess(["sqlite3", "-bail", database, bulkLoad, ...commands])).sample;
}

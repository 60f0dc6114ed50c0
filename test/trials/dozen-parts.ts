import * as XLSX from "@e965/xlsx";

export const PARTS = Array.from({ length: 12 }, (_, at) => ({
  sku: `P-${at + 11}`,
  name: at % 4 === 2 ? `bolt, ${at}" long` : `washer size${at}`,
  price: `${at + 31}.75`,
}));
export const CODES = PARTS.map(({ sku }) => sku);
export const GRID = [Object.keys(PARTS[0]), ...PARTS.map(Object.values)];
export const TEXTS = {
  "parts.csv": `${XLSX.utils.sheet_to_csv(XLSX.utils.aoa_to_sheet(GRID))}\n`,
  "parts.jsonl": PARTS.map((part) => `${JSON.stringify(part)}\n`).join(""),
  "list.json": JSON.stringify({ products: PARTS }, null, 1),
  "keyed.json": JSON.stringify(Object.fromEntries(PARTS.map(({ sku, ...rest }) => [sku, rest])), null, 1),
};

export const recordOf = ({ code, cells }) => ({ sku: code, ...cells });

import { expect, test } from "vitest";
import { times } from "../support/scale.ts";
import { randomSource } from "./dress.ts";
import { read } from "./read.ts";

// Clean tables with all that tempts a guess: kits, sparse columns, small numbers and names such as "Total station".

const THINGS = ["Hammer", "Ladder", "Total station", "Colgate Total", "Sum kit", "Cable", "Hinge", "Stock pot", "Saw"];
const KINDS = ["steel", "blue", "M6", "20 mm", "pro", "mini", "oak", "XL", "2 m", "eco", "pack of 5", "large"];
const HEADERS = [
  {
    code: "sku",
    name: "name",
    note: "note",
    group: "category",
    barcode: "barcode",
    price: "price",
    currency: "currency",
    stock: "stock",
  },
  {
    code: "Réf",
    name: "Désignation",
    note: "Remarque",
    group: "Famille",
    barcode: "EAN",
    price: "Prix HT",
    currency: "Devise",
    stock: "Qté",
  },
  {
    code: "Artikelnr",
    name: "Bezeichnung",
    note: "Hinweis",
    group: "Gruppe",
    barcode: "GTIN",
    price: "VK",
    currency: "Währung",
    stock: "Bestand",
  },
];

function maker(random) {
  const { between, chance, pick } = random;
  const hasCodes = chance(0.8);
  const optional = (field, share) => (chance(share) ? [field] : []);
  const fields = [
    ...optional("note", 0.3),
    ...optional("group", 0.4),
    ...(hasCodes ? ["code"] : []),
    "name",
    ...(hasCodes ? optional("barcode", 0.4) : []),
    "price",
    ...optional("currency", 0.3),
    "stock",
  ];
  const [names, mostStock] = [pick(HEADERS), pick([2, 5, 9])];
  let made = 0;
  const product = (currency = pick(["USD", "JPY", ""])) => ({
    code: `AB-${100 + ++made}`,
    name: `${pick(THINGS)} ${pick(KINDS)} ${pick(KINDS)} ${made}`,
    note: chance(0.2) ? pick(["RECALLED", "clearance", "new"]) : "",
    group: chance(0.7) ? pick(["Tools", "Garden"]) : "",
    barcode: chance(0.5) ? String(2_001_450_000_000 + made * 7) : "",
    price: chance(0.85) ? between(1, 12) : "",
    currency,
    stock: between(0, mostStock),
  });
  const kitOf = (parts) => {
    const sum = (field) => parts.reduce((all, part) => all + Number(part[field]), 0);
    return { ...product(), price: sum("price"), stock: sum("stock") };
  };
  const products = [{ ...product("USD"), price: 3, barcode: "2001450000017" }];
  for (let left = between(4, 24); left > 0; left--) {
    products.push(hasCodes && chance(0.15) ? kitOf(products.slice(-between(2, 4))) : product());
  }
  const rowOf = (one) => fields.map((field) => String(one[field]));
  return { header: fields.map((field) => names[field]), rows: products.map(rowOf), more: () => rowOf(product("")) };
}

function rolesOf({ layout: { key, title, prices, stocks, unitColumns } }) {
  return { key, title, prices, stocks, unitColumns };
}

const tables = Array.from({ length: 600 }, (_, seed) => ({ seed, ...maker(randomSource(seed)) }));

test("a clean table loses no row and gains no cell", () => {
  const changed = tables.filter(
    ({ header, rows }) => JSON.stringify(read([header, ...rows]).products) !== JSON.stringify(rows),
  );
  expect(changed).toEqual([]);
});

test("its price and its stock are known, and hardly a row is in doubt", () => {
  const readings = tables.map(({ header, rows }) => read([header, ...rows]));
  expect(readings.filter(({ layout }) => layout.prices.length !== 1 || layout.stocks.length !== 1)).toEqual([]);
  expect(readings.filter(({ doubtful }) => doubtful.length > 0).length).toBeLessThan(tables.length / 10);
});

test("shuffling it changes no role and no figure", () => {
  for (const { seed, header, rows } of tables) {
    const { between } = randomSource(seed + 1);
    const shuffled = rows
      .map((row) => [between(0, 1e6), row])
      .sort(([a], [b]) => a - b)
      .map(([, row]) => row);
    const [before, after] = [read([header, ...rows]), read([header, ...shuffled])];
    expect([seed, rolesOf(after), after.products]).toEqual([seed, rolesOf(before), shuffled]);
  }
});

test("nor do 30,000 rows before it, although they have no currency", () => {
  for (const { seed, header, rows, more } of tables.slice(0, times(4, 40))) {
    const long = [...Array.from({ length: 30_000 }, more), ...rows];
    const [before, after] = [read([header, ...rows]), read([header, ...long], { batchSize: 5000 })];
    expect([seed, rolesOf(after), after.products.length]).toEqual([seed, rolesOf(before), long.length]);
    expect(after.products.slice(-rows.length)).toEqual(rows);
  }
});

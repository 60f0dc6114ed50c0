import { expect, test } from "vitest";
import { openText, resultOf } from "../support/files.ts";
import { read } from "./read.ts";

const recordsOf = async (value) => (await read(typeof value === "string" ? value : JSON.stringify(value))).records;

test("products with a name and a price are the rows, under any depth of categories", async () => {
  const teas = [
    { name: "Green", price: 6 },
    { name: "Black", price: 7 },
  ];
  const shop = [
    {
      aisle: "Drinks",
      shelves: [
        { shelf: "Tea", entries: teas },
        { shelf: "Cocoa", entries: [{ name: "Dark", price: 9 }] },
      ],
    },
  ];
  expect((await recordsOf(shop)).map(Object.values)).toEqual([
    ["Drinks", "Tea", "Green", "6"],
    ["Drinks", "Tea", "Black", "7"],
    ["Drinks", "Cocoa", "Dark", "9"],
  ]);
});

test("variations with no SKU are rows, and their product's stock is added once", async () => {
  const variations = [
    { id: "V1", name: "Small", price: 5 },
    { id: "V2", name: "Large", price: 8 },
  ];
  const catalog = await openText(JSON.stringify([{ id: "P1", name: "Can", stock: 3, variations }]), {}, "parts.json");
  const aggregate = ["variations.price", "stock"].map((column) => ({ fn: "sum", column }));
  expect((await resultOf(catalog.search({ aggregate }))).groups[0].values).toEqual(["13", "3"]);
});

test.each([
  [
    "prices",
    [
      { name: "retail", price: 9 },
      { name: "trade", price: 7 },
    ],
  ],
  [
    "deliveries",
    [
      { name: "post", price: 4 },
      { name: "van", price: 12 },
    ],
  ],
  ["images", [{ code: "a" }, { code: "b" }]],
  ["accessories", [{ sku: "B-1" }, { sku: "B-2" }]],
])("a list of %s is never the rows", async (name, list) => {
  expect(await recordsOf([{ id: 1, title: "Lamp", [name]: list }])).toHaveLength(1);
});

test.each([
  [
    [
      {
        sku: "A-1",
        attributes: [
          { name: "Width", value: 60 },
          { name: "Depth", value: "30 cm" },
        ],
      },
    ],
  ],
  ['<a><item><sku>A-1</sku><param name="Width">60</param><param name="Depth" unit="cm">30</param></item></a>'],
  [
    "<a><item><sku>A-1</sku><PARAM><PARAM_NAME>Width</PARAM_NAME><VAL>60</VAL></PARAM><PARAM><PARAM_NAME>Depth</PARAM_NAME><VAL>30 cm</VAL></PARAM></item><item><sku>A-2</sku></item></a>",
  ],
])("name and value pairs give a column for each name (%#)", async (file) => {
  expect((await recordsOf(file))[0]).toEqual({ sku: "A-1", Width: "60", Depth: "30 cm" });
});

test("a pair does not take the name of a field", async () => {
  const [record] = await recordsOf([{ extra: [{ name: "price", value: "1" }], sku: "A-1", price: 9 }]);
  expect(record).toEqual({ "extra.price": "1", sku: "A-1", price: "9" });
});

test("a column whose cells list numbers is neither sorted as text nor added", async () => {
  const products = [95, 1450].map((amount, at) => ({ sku: `A-${at}`, prices: [{ amount }, { amount: amount - 1 }] }));
  const catalog = await openText(JSON.stringify(products), {}, "parts.json");
  for (const query of [{ sort: { column: "prices.amount" } }, { aggregate: { fn: "sum", column: "prices.amount" } }]) {
    await expect(catalog.search(query)).rejects.toThrow("each list several numbers");
  }
});

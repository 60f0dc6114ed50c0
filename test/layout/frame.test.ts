import { describe, expect, test } from "vitest";
import { read, rowsOf } from "./read.ts";

const FIRST = "sku,name,price\nA-1,Hammer,9.50\nA-2,Pliers,7.50";
const textsOf = (asides) => asides.map(({ text }) => text);

test("tables side by side are one list, each with its own total", () => {
  const { products, layout } = read("Code,Qty,,Code,Qty\nA-1,11,,B-1,5\nA-2,12,,B-2,8\nA-3,6,,Total,13\nTotal,29");
  expect([layout.columns.slice(0, 2), products.map(([code]) => code)]).toEqual([
    ["Code", "Qty"],
    ["A-1", "A-2", "A-3", "B-1", "B-2"],
  ]);
  expect(layout.guesses).toEqual([{ kind: "sideBySide", tables: 2, inDoubt: false }]);
});

describe("a table below the first", () => {
  test("is put in order when it has the same columns", () => {
    const { products, doubtful } = read(`${FIRST}\nprice,SKU,name\n0.10,B-1,Bolt`);
    expect([products.at(-1), doubtful]).toEqual([["B-1", "Bolt", "0.10"], []]);
  });

  test("is known by its names when no blank line sets it apart", () => {
    expect(read(`${FIRST}\nRef,Length,Width\nB-1,250,12`).codes).toEqual(["A-1", "A-2"]);
  });

  test("is put in order in a file that has no figure", () => {
    expect(read("name,colour\napple,red\ncolour,name\ngreen,pear").products.at(-1)).toEqual(["pear", "green"]);
  });

  test("is not begun by a product whose price is on request", () => {
    const text = "name,price,stock\nTools\nSaw,4.50,3\nMachines\nLathe,Price on request,In stock\nDrill,90.00,2";
    expect(read(text).codes).toEqual(["Saw", "Lathe", "Drill"]);
  });

  test("keeps its own names when it shares some, and its rows are in doubt", () => {
    const { products, layout, doubtful } = read(`${FIRST}\n\nsku,name,length\nB-1,Bolt,250`);
    expect([layout.columns, products.at(-1), doubtful]).toEqual([
      ["sku", "name", "price", "length"],
      ["B-1", "Bolt", "", "250"],
      [6],
    ]);
    expect(layout.guesses).toEqual([{ kind: "tableJoined", line: 5, inDoubt: true }]);
  });

  test.each([
    ["Osa,Pituus,Leveys\nB-1,250,12", "Osa"],
    ["Toimitus\nAlue,Maksu\nB-1,12", "Alue"],
    ["Osa,Teksti,Pituus 2026,Leveys\nB-1,Bolt,250,12", "Osa"],
  ])("is only searched for codes when it shares none: %j", (second, column) => {
    const { codes, asides, layout, roles } = read(`${FIRST}\n\n${second}\n\nsku,name,price\nA-3,Saw,4.00`);
    expect([codes, roles.damaged.size]).toEqual([["A-1", "A-2", "A-3"], 0]);
    expect(asides).toContainEqual(expect.objectContaining({ text: "B-1", column }));
    expect(layout.guesses).toMatchObject([{ kind: "tableSetAside", inDoubt: true }]);
  });
});

test("titles and other sheets are searched for codes, without their prices, quantities and long texts", () => {
  const others = [
    { sheet: "Old", batches: [rowsOf(`sku,note,price,stock\nZ-2,${"x".repeat(201)},7.50,12`)] },
    { batches: [] },
  ];
  const { asides } = read(`Quote Q-77\n${FIRST}`, { others });
  expect(textsOf(asides)).toEqual(["Quote Q-77", "Z-2"]);
  expect(asides.at(-1)).toEqual({ text: "Z-2", column: "sku", line: 2, sheet: "Old" });
});

describe("a column in `hide`", () => {
  const options = { hide: ["Supplier", "nothing"] };

  test("is in no row, not even a damaged one, and in no other table", () => {
    const others = [{ sheet: "Old", batches: [rowsOf("sku,supplier\nZ-2,SECRET-4")] }];
    const text =
      "sku,name,supplier,price\nA-1,Nut,SECRET-1,2\nA-2,Bolt, hex,SECRET-2,3\nA-3,Pin,SECRET-5,4\n\nOsa,supplier,Leveys\nB-1,SECRET-3,12";
    const { layout, rows, asides } = read(text, { options, others });
    expect([layout.columns, layout.dropped]).toEqual([["sku", "name", "price"], ["Supplier"]]);
    expect(JSON.stringify([rows, asides])).not.toContain("SECRET");
    expect(textsOf(asides)).toEqual(expect.arrayContaining(["B-1", "Z-2"]));
  });

  test("is dropped when it first appears far down a list of records", () => {
    const names = ["sku", "price"];
    function* batches() {
      yield Array.from({ length: 6000 }, (_, at) => ({ line: at + 1, cells: [`A-${at}`, "2"] }));
      yield [{ line: 6001, cells: ["B-0", "2"] }];
      names.push("supplier", "colour");
      yield [{ line: 6002, cells: ["B-1", "3", "SECRET", "red"] }];
    }
    const { layout, products } = read("", { format: "json", names, batches: batches(), options });
    expect([layout.columns, layout.dropped, products.at(-1)]).toEqual([
      ["sku", "price", "colour"],
      ["Supplier"],
      ["B-1", "3", "red"],
    ]);
  });

  test("leaves the other columns their names, and their marks", () => {
    const given = {
      options: { hide: ["cost"] },
      hiddenColumns: [3],
      marks: { 2: { stored: { 1: "1.004", 2: "2.004" } } },
    };
    const { layout, rows } = read("sku,cost,,stock\nA-1,1.00,2.00,5", given);
    expect(layout).toMatchObject({ columns: ["sku", "3"], hiddenColumns: ["stock"] });
    expect(rows[0].stored).toEqual({ 1: "2.004" });
  });
});

test("a table below of the same width is set aside, or in doubt where no codes tell", () => {
  const below = "\n\nDepot,Keeper,Bays\nEast,Kim,30";
  expect(read(`${FIRST}${below}`).codes).toEqual(["A-1", "A-2"]);
  const { sum, roles } = read("name,qty,value\nNut,3,13\nPin,4,17\n\nDepot,Bays,Area\nEast,30,500");
  expect(sum("qty", roles.doubtful)).toBe(7);
});

test("a strip under another first name joins the list, in doubt", () => {
  const { codes, sum, roles } = read("Nuts,Qty,,Pins,Qty\nHex,11,,Split,5\nWing,12,,Dowel,8");
  expect([codes, sum("Qty", roles.doubtful)]).toEqual([["Hex", "Wing", "Split", "Dowel"], 23]);
});

test("prices under another currency are another column", () => {
  const { sum } = read("sku,name,price\n,,EUR\nA-1,Nut,2\nA-2,Pin,3\nsku,name,price\n,,USD\nB-1,Saw,40");
  expect([sum("price"), sum("price USD")]).toEqual([5, 40]);
});

test("a first product with no price is kept, or at least found when it passes for the header", () => {
  expect(read("Lathe,POA\nNut,1.50\nPin,2.25").codes).toEqual(["Lathe", "Nut", "Pin"]);
  expect(textsOf(read("Lathe,ring us\nNut,1.50\nPin,2.25").asides)).toContain("Lathe");
});

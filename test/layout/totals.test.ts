import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

const HEADER = "sku,name,price,stock";
const TOOLS = "A-1,Hammer,9.50,11\nA-2,Pliers,7.25,12\nA-3,Saw,4.10,6";
const FIXINGS = "B-1,Bolt,0.12,104\nB-2,Nut,0.05,203";
const ALL = ["A-1", "A-2", "A-3", "B-1", "B-2"];
const outcome = (text, given?) => {
  const { codes, doubtful } = read(text, given);
  return doubtful.length > 0 ? { codes, doubtful } : codes;
};

describe("a total is no product", () => {
  test.each([
    "Total,,,336",
    ",TOTAL GÉNÉRAL,,336",
    ",,,336",
    "*,,,336",
    "Total (5 items),,,336",
    "Jumlah besar,,,336",
    ",Összesen,,336",
    ",Összesen,21.02,336",
    "Ukupno,5 stavki,21.02,336",
    "合計,,,336",
    "Σ,,4.20,336",
    "Yht.,,5,336",
    "5,Yht.,,336",
    "Total,,,999",
    "Total au 31/12/2025,,,999",
    ",Total HT,,999",
    ",,Total,336",
    ",,Gesamtbestand:,336",
    "Total,,,336\nVAT 20%,,,67.20\n,Shipping,,5\nTo pay,,,408.20",
    "Total,,,336\nAverage,,4.20,67.2\nMax,,9.50,203\nMin,,0.05,6",
  ])("under the table: %j", (total) => {
    expect(outcome(`${HEADER}\n${TOOLS}\n${FIXINGS}\n${total}`)).toEqual(ALL);
  });

  test.each([
    ["below", `${TOOLS}\n,Alat,,29\n${FIXINGS}\n,Baut,,307`],
    ["above", `Tools (3),,,29\n${TOOLS}\nFixings (2),,,307\n${FIXINGS}`],
    ["above, with the total below", `,Alat,,29\n${TOOLS}\n,Baut,,307\n${FIXINGS}\n,Semua,,336`],
    ["below, with the total above", `,Semua,,336\n${TOOLS}\n,Alat,,29\n${FIXINGS}\n,Baut,,307`],
    ["with every cell but the code", `${TOOLS}\n,Alat,20.85,29\n${FIXINGS}\n,Baut,0.17,307`],
    ["carried from page to page", `${TOOLS}\nÜbertrag,,,29\nÜbertrag,,,29\n${FIXINGS}\nEnde,,,336`],
  ])("for each group, %s", (_, body) => {
    expect(outcome(`${HEADER}\n${body}`)).toEqual(ALL);
  });

  test("at any depth, in a long file", () => {
    const lines = [HEADER];
    let all = 0;
    for (let region = 0, code = 0; region < 30; region++) {
      let inRegion = 0;
      for (let store = 0; store < 70; store++) {
        const stocks = [3 + (store % 7), 40 + region, 17];
        lines.push(...stocks.map((stock) => `P-${code++},Part,1.50,${stock}`));
        const inStore = stocks.reduce((sum, stock) => sum + stock);
        lines.push(`,Toko,,${inStore}`);
        inRegion += inStore;
      }
      lines.push(`,Wilayah,,${inRegion}`);
      all += inRegion;
    }
    const { products, doubtful, sum } = read([...lines, `,Semua,,${all}`].join("\n"), { batchSize: 1000 });
    expect([products.length, doubtful, sum("stock")]).toEqual([6300, [], all]);
  });

  test("when it or its parts are rounded", () => {
    const table = "sku,name,value\nA-1,Nut,33.33\nA-2,Bolt,133.33\nA-3,Pin,57.33";
    for (const total of ["224.00", "224"]) expect(outcome(`${table}\nJumlah,,${total}`)).toHaveLength(3);
  });

  test("in figures written with thousands and a currency", () => {
    const rows = [
      ["sku", "name", "value"],
      ["A-1", "Lathe", "1.200,50 €"],
      ["A-2", "Saw", "980,25 €"],
      ["A-3", "Pin", "3,00 €"],
      ["", "Jumlah", "2.183,75 €"],
    ];
    expect(outcome(rows)).toEqual(["A-1", "A-2", "A-3"]);
  });

  test("when its figure is a sum formula, whatever the figure", () => {
    expect(outcome(`${HEADER}\n${FIXINGS}\n,On hand,,1`, { marks: { 4: { sums: [3] } } })).toEqual(["B-1", "B-2"]);
  });

  test("when it repeats the code of its rows", () => {
    for (const label of ["A-1 Total,", "A-1,", "A-1,Total"]) {
      const text = `sku,store,stock\nA-1,North,11\nA-1,South,12\n${label},23\nB-1,North,7\nB-1,South,9\n${label.replace("A", "B")},16`;
      expect([label, outcome(text)]).toEqual([label, ["A-1", "A-1", "B-1", "B-1"]]);
    }
  });

  test("when it is numbered like the products", () => {
    expect(outcome("No,name,stock\n1,Nut,11\n2,Bolt,12\n3,Pin,6\n4,Total,29")).toEqual(["Nut", "Bolt", "Pin"]);
  });

  test("when its code is the beginning of its parts' codes", () => {
    const text =
      "Pos,name,amount\n1,Walls,312.75\n1.1,Bricks,200.50\n1.2,Mortar,112.25\n2,Roof,96.40\n2.1,Tiles,80.15\n2.2,Nails,16.25";
    const { sum, roles } = read(text);
    expect(sum("amount", roles.doubtful)).toBe(409.15);
  });

  test("in a list of names and figures alone", () => {
    expect(outcome("name,stock\nNut,11\nBolt,12\nPin,6\nTotal,29")).toEqual(["Nut", "Bolt", "Pin"]);
    expect(outcome("name,stock\nNut,11\nBolt,12\nPin,6\nTotal (3 items),29")).toEqual(["Nut", "Bolt", "Pin"]);
    expect(outcome("name,stock\nNut,111\nBolt,12\nAlat,123\nPin,64\nCap,7\nBaut,71")).toEqual([
      "Nut",
      "Bolt",
      "Pin",
      "Cap",
    ]);
  });

  test("among a program's records", () => {
    expect(outcome(`${FIXINGS}\nTOTAL,,,307`, { format: "json", names: HEADER.split(",") })).toEqual(["B-1", "B-2"]);
  });
});

describe("a product is no total", () => {
  test.each([
    ["it is called Total", "OIL-5,Total,9.00,8"],
    ["its name has the word, and its stock is a sum", "C-1,Colgate Total,3.20,29"],
    ["its code begins as one", "SUM-RED,Tee,9.50,29"],
    ["it is a kit, priced as its parts", "K-1,Tool kit,20.85,29"],
    ["its name has the word, and its price is a sum", "C-1,La Somme,20.85,3"],
    ["it has no code", ",Loose screws,1.00,40"],
    ["it has no code, and a name with the word", ",Colgate Total,3.20,40"],
    ["it has no name", "C-1,,3.20,40"],
    ["it has no price", "C-1,Lathe,,29"],
    ["its code is a word", "Giftcard,Gift card,25.00,3"],
  ])("although %s", (_, row) => {
    expect(outcome(`${HEADER}\n${TOOLS}\n${row}\n${FIXINGS}`)).toHaveLength(6);
  });

  test("in a list that goes by names", () => {
    const text =
      "name,brand,price\nRF face,Total,600\nRF neck,Acme,400\nRF face and neck,Acme,1000\nColgate Total,Acme,3\nBotox,Total,";
    expect(outcome(text)).toHaveLength(5);
  });

  test("when every row has a running total", () => {
    const marks = { 2: { sums: [3] }, 3: { sums: [3] }, 4: { sums: [3] } };
    expect(outcome("sku,name,qty,so far\nA-1,Nut,2,2\nA-2,Bolt,3,5\nA-3,Pin,4,9", { marks })).toHaveLength(3);
  });

  test("when many have no code, and a few add up by chance", () => {
    const lines = Array.from(
      { length: 400 },
      (_, at) => `${at % 3 ? "" : `P-${at}`},Part ${at},${1 + ((at * at) % 7)}`,
    );
    expect(outcome(["sku,name,stock", ...lines].join("\n"))).toHaveLength(400);
  });
});

describe("a row is counted, and in doubt", () => {
  test.each([
    [
      "with a name and no code, that adds up two neighbours",
      "sku,name,stock\nA-1,Nut,10\nA-2,Bolt,10\n,Screwdriver set,20\nA-4,Saw,5",
      4,
    ],
    [
      "with nothing but a figure, that repeats the one above",
      "sku,name,stock\nA-1,Nut,1\nA-2,Bolt,2\n,,2\nA-3,Pin,5",
      4,
    ],
    ["with a label and a figure, under the table", `${HEADER}\n${TOOLS}\nStock value,,,238.73`, 5],
    ["with a code alone", `${HEADER}\n${TOOLS}\nGIFTCARD,,,\n${FIXINGS}`, 5],
  ])("%s", (_, text, line) => {
    const { doubtful, skipped } = read(text);
    expect([doubtful, skipped]).toEqual([[line], {}]);
  });
});

test.each([
  [`${TOOLS}\n${FIXINGS}\n,Tools,,29\n,Fixings,,307`, [7, 8]],
  [`${TOOLS}\n${FIXINGS}\nTools,,,29\nFixings,,,307\nAll,,,336`, [7, 8, 9]],
  [`A-0,Tools,,29\n${TOOLS}\nB-0,Fixings,,307\n${FIXINGS}`, [2, 6]],
])("a summary, and groups that have a code and a name, count and are in doubt: %j", (body, lines) => {
  expect(read(`${HEADER}\n${body}`)).toMatchObject({ doubtful: lines, skipped: {} });
});

test("a clean table has no guess", () => {
  const { layout, skipped } = read(`${HEADER}\n${TOOLS}\nC-1,Lathe,,\n${FIXINGS}`);
  expect([layout.guesses, skipped]).toEqual([[], {}]);
});

test.each([
  ["Tools,40\nNut,11\nPin,29\nPaint,7\nGloss,7\nGrand Total,47", ["Nut", "Pin", "Gloss"]],
  [
    "Shop,30\nTools,20\nNut,5\nPin,15\nPaint,10\nGloss,10\nYard,9\nSoil,9\nPeat,9\nTotal,39",
    ["Nut", "Pin", "Gloss", "Peat"],
  ],
])("a pivot table's groups are known by its grand total: %j", (body, products) => {
  expect(outcome(`name,stock\n${body}`)).toEqual(products);
});

test("a row that adds up the other rows of its code is a total, and lends them its cells", () => {
  const stores = read("sku,store,stock\nA-1,Est,11\nA-1,Sud,12\nA-1,Tous,23\nB-1,Est,7\nB-1,Sud,9\nB-1,Tous,16");
  expect([stores.sum("stock"), stores.doubtful]).toEqual([39, []]);
  const lots = read("sku,name,lot,stock\nA-1,Tea,,23\n,,x,11\n,,y,12\nB-1,Jam,,16\n,,x,7\n,,z,9");
  expect([lots.sum("stock"), lots.products[1]]).toEqual([39, ["A-1", "Tea", "y", "12"]]);
});

test.each([
  ["Total,,61\nTax,,12\nTo pay,,73", 3, []],
  ["Total,12,61\nHighest,5,31", 4, [6]],
  ["Total,12,61\nFitting,1,15", 4, [6]],
  ["\nCarriage,,15", 4, [6]],
  ["Total held,11,58", 4, [5]],
  ["Colgate Total,2,8", 4, []],
])("with no codes, the last rows are judged by their place: %j", (end, count, inDoubt) => {
  const { products, doubtful } = read(`name,qty,value\nNut,3,13\nPin,4,17\nCap,5,31\n${end}`);
  expect([products.length, doubtful]).toEqual([count, inDoubt]);
});

test("a hundred products whose ones and twos add up are no subtotals", () => {
  const stockOf = (at) => [1, 1, 1, 2, 1, -1, 1, 2, 1, 1, 3][(at * at + (at >> 2)) % 11];
  const rows = Array.from({ length: 300 }, (_, at) => `Oven model ${at},${stockOf(at)},${at % 5 < 2 ? "" : 1}`);
  expect(read(`name,stock,ordered\n${rows.join("\n")}`).skipped).toEqual({});
});

test("the labelled figures at the foot of each page are no products", () => {
  const foot = ",,ITEMS,3,Value:,20.85";
  const page = (letter) => [1, 2, 3].map((at) => `${letter}-${at},Bolt ${letter}${at},Fixings,${at * 7},box,1.${at}5`);
  const lines = ["sku,name,group,stock,pack,price", ...page("A"), foot, ...page("B"), foot, ...page("C")];
  expect(read(lines.join("\n")).skipped).toEqual({ 5: "title", 9: "title" });
});

test.each(["Drinks total", "Subtotal for group", "Carried forward", "Итого по группе", "飲料 計"])(
  "%j, with no code and no price, is a total even of small numbers",
  (label) => {
    expect(outcome(`${HEADER}\nA-1,Tea,90,2\nA-2,Coffee,350,1\n,${label},,3\nA-3,Sugar,60,7`)).toEqual(ALL.slice(0, 3));
  },
);

test("12 cents is no total of 10", () => {
  const text = "Part,Description,Supplier,Price\nR1,Resistor,Mouser,0.10\n,,Farnell,0.12\nC1,Capacitor,RS,0.25";
  expect(read(text).doubtful).toEqual([]);
});

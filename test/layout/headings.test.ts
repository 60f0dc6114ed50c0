import { expect, test } from "vitest";
import { read } from "./read.ts";

const HEADER = "sku,name,price,stock";
const TOOLS = "A-1,Hammer,9.50,11\nA-2,Pliers,7.25,12";
const FIXINGS = "B-1,Bolt,0.12,104\nB-2,Nut,0.05,203";

test.each([
  ["headings", `Tools\n${TOOLS}\nFixings\n${FIXINGS}`],
  ["headings in capitals", `TOOLS\n${TOOLS}\nFIXINGS\n${FIXINGS}`],
  ["headings among the names", `,Tools\n${TOOLS}\n,Fixings\n${FIXINGS}`],
  ["headings with a label", `Family:,Tools\n${TOOLS}\nFamily:,Fixings\n${FIXINGS}`],
  ["headings merged across", `Tools,Tools,Tools,Tools\n${TOOLS}\nFixings,Fixings,Fixings,Fixings\n${FIXINGS}`],
  ["a heading that repeats the names", `${TOOLS}\nFixings,name,price,stock\n${FIXINGS}`],
  ["a page break", `${TOOLS}\nPage 1 of 2,,,2026-01-15\n${HEADER}\n${FIXINGS}`],
  ["a footer", `${TOOLS}\n${FIXINGS}\nPrinted on 02/01/2027`],
  ["a footer in two cells", `${TOOLS}\n${FIXINGS}\n\nPrinted on,2027-01-02`],
  ["signatures", `${TOOLS}\n${FIXINGS}\n\nPrepared by,Checked by,,Approved by`],
  ["a count of rows", `${TOOLS}\n${FIXINGS}\n(4 rows affected)`],
  ["labels and values", `${TOOLS}\n${FIXINGS}\n\nParts:,4\nVersion:,B\nSource:,sensor.sch`],
  ["labels without a colon", `${TOOLS}\n${FIXINGS}\n\nParts,4\nVersion,B2\nAuthor,Ann`],
  ["a table of words", `${TOOLS}\n${FIXINGS}\n\nContact,Role,City,Phone\nAnn,Sales,Leeds,none`],
  ["a count beside its label", `${TOOLS}\n${FIXINGS}\nAnzahl,4`],
  ["headings with their units", `,Tools,€/pc\n${TOOLS}\n,Fixings,€/100\n${FIXINGS}`],
  ["drawn lines", `-----,-----,---,---\n${TOOLS}\n=====\n${FIXINGS}`],
  ["rows that describe the columns", `Mandatory,Yes,No,No\nText,Text,Currency,Integer\n${TOOLS}\n${FIXINGS}`],
  ["formulas left on empty rows", `${TOOLS}\n${FIXINGS}\n,,0.00,0\n,,0.00,0\n,,#N/A,0`],
])("%s are no products", (_, body) => {
  const { codes, doubtful } = read(`${HEADER}\n${body}`);
  expect([codes, doubtful]).toEqual([["A-1", "A-2", "B-1", "B-2"], []]);
});

test("each skipped row has its reason", () => {
  const { skipped } = read(`Stock\n${HEADER}\n,,EUR,pcs\nTools\n${TOOLS}\n${HEADER}\n${FIXINGS}\nTotal,,,330`);
  expect(skipped).toEqual({ 1: "title", 3: "units", 4: "title", 7: "repeated-header", 10: "totals" });
});

test("where products go by their names, a name alone is a heading only in a table of sections", () => {
  const sections = read("name,unit,price\nTools\nHammer,pcs,9.50\nSaw,pcs,4.10\nFixings\nBolt,pcs,0.12");
  expect([sections.codes, sections.doubtful]).toEqual([["Hammer", "Saw", "Bolt"], []]);
  const capitals = read("name,price\nSoup,4.50\nMAINS\nSteak,19.00\nDESSERTS\nCake,6.00");
  expect([capitals.codes, capitals.doubtful]).toEqual([["Soup", "Steak", "Cake"], []]);
  const unpriced = read("name,price\nHammer,9.50\nLathe\nBolt,0.12");
  expect([unpriced.codes, unpriced.doubtful]).toEqual([["Hammer", "Lathe", "Bolt"], []]);
});

test.each([
  ["only a code", `${TOOLS}\nA-9\n${FIXINGS}`],
  ["a code of another shape and a name", `${TOOLS}\nX900,Lathe\n${FIXINGS}`],
  ["words for figures", `${TOOLS}\n\nGIFT,Gift card,any,n/a\n${FIXINGS}`],
  ["a code with a space, and no figure", `${TOOLS}\nAB 12,Lathe\n${FIXINGS}`],
  ["a code with a space, last", `${TOOLS}\n${FIXINGS}\nAB 12,,3.00,4`],
  ["no code and no price, first", `,Lathe,POA,ask\n${TOOLS}\n${FIXINGS}`],
  ["words for figures, first", `GIFT,Gift card,any,\n${TOOLS}\n${FIXINGS}`],
])("a product with %s is kept", (_, body) => {
  expect(read(`${HEADER}\n${body}`).products).toHaveLength(5);
});

test("a row with a cell too many is damaged", () => {
  const { roles, codes } = read(`${HEADER}\nA-0,Tins, set of 3,18.90,6\n${FIXINGS}`);
  expect([[...roles.damaged], codes]).toEqual([[[0, "extra-cells"]], ["B-1", "B-2"]]);
});

test("names alone are no headings when they are half of the list", () => {
  const rows = Array.from({ length: 20 }, (_, at) => (at % 4 < 2 ? `Card ${at},` : `Card ${at},${at * 37}`));
  expect(read(`Particulars,Quantity\n${rows.join("\n")}`).skipped).toEqual({});
});

test("a product at no price stays, in a table with no column of names", () => {
  const text = "Brand,Ref,Price\nAlfa tablets,,$0.00\nBravo pen,B-1,$12.00\nDelta strips,D-1,$30.00\nEcho,E-1,$4.00";
  expect(read(text).skipped).toEqual({});
});

test("picture rows are set aside although they outnumber the products", () => {
  const product = (at) => `bike-no-${at},Bike ${at},Velo,Size,S,B-${at},${at}00.00,https://shop.example/${at}.jpg`;
  const picture = (at) => `bike-no-${at},,,,,,,https://shop.example/more.jpg`;
  const rows = [1, 2].flatMap((at) => [product(at), picture(at), picture(at)]);
  const header = "Handle,Title,Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Price,Image Src";
  expect(read([header, ...rows].join("\n")).codes).toEqual(["B-1", "B-2"]);
});

test("a product after a blank line is no header, although it has no figure", () => {
  const text = "sku,name,maker no\nA-1,Valve,8070158\nA-2,Hose,1066771\n\nA-3,Wheel,8100944P\nA-4,Probe,8262194";
  expect(read(text)).toMatchObject({ codes: ["A-1", "A-2", "A-3", "A-4"], doubtful: [] });
});

test("a first row of 1, 2, 3 is a row like any other, among numbers", () => {
  expect(read("id,product_id,quantity\n1,2,3\n2,1,1\n3,2,2").skipped).toEqual({});
});

import { expect, test } from "vitest";
import { read, refusalOf } from "../read.ts";

const HEADER = "sku,name,price,stock\n";
const SOUND = "Y-1,Saw,1.00,1\nY-2,File,2.00,2\nY-3,Awl,3.00,3\n";
const rowsOf = async (lines, after = SOUND) => (await read(`${HEADER}${lines}\n${after}`)).rows.slice(1);

test.each([
  [String.raw`"Fits 1/2\" taps, 20 m"`, String.raw`Fits 1/2\" taps, 20 m`],
  [String.raw`"Marked \"Pro\", grey"`, String.raw`Marked \"Pro\", grey`],
  [String.raw`"Pipe 3\", grey"`, String.raw`Pipe 3\", grey`],
  [String.raw`"Pipe 3\""`, String.raw`Pipe 3\"`],
  ['"Pipe 3\\" long,\ngrey"', 'Pipe 3\\" long,\ngrey'],
  [String.raw`"Doubled 3\"" pipe"`, String.raw`Doubled 3\" pipe`],
  [String.raw`"C:\docs\"`, "C:\\docs\\"],
])("the cell %s is read whole", async (written, name) => {
  const [row, next] = await rowsOf(`A-1,${written},9.50,10`);
  expect([row, next.cells[0]]).toEqual([{ line: 2, cells: ["A-1", name, "9.50", "10"] }, "Y-1"]);
});

test("one row may hold an escaped quote and a cell that ends in a backslash", async () => {
  const [{ cells }] = await rowsOf(String.raw`"A\","1/2\" tap",9.50,10`);
  expect(cells).toEqual(["A\\", '1/2\\" tap', "9.50", "10"]);
});

test.each([
  ["an inch mark two rows down", 'A-1,"Hammer,9.50,10\nA-2,Pliers,7.00,12\nA-3,Pipe 12",4.00,3'],
  ["an inch mark on the next row", 'A-1,"Hammer,9.50,10\nA-2,Pipe 12",7.00,12\nA-3,Pliers,4.00,3'],
  ["an inch mark, having guarded a comma", 'A-1,"Hammer, big,9.50,10\nA-2,Pliers,7.00,12\nA-3,Pipe 12",4.00,3'],
  ["the end of the file", 'A-1,"Hammer,9.50,10\nA-2,Pliers,7.00,12\nA-3,Pipe,4.00,3'],
])("a quote that is left open until %s damages its own row", async (_, lines) => {
  const rows = (await rowsOf(lines)).slice(0, 4);
  expect(rows.map(({ line, cells, damage }) => [line, cells[0], damage])).toEqual([
    [2, "A-1", "open-quote"],
    [3, "A-2", undefined],
    [4, "A-3", undefined],
    [5, "Y-1", undefined],
  ]);
});

test("a quote left open above megabytes of rows damages its own row", async () => {
  const rows = await rowsOf('A-1,"Hammer,9.50,10', SOUND.repeat(60_000));
  expect([rows.length, rows.filter(({ damage }) => damage).length]).toEqual([180_001, 1]);
});

test.each(["Red, green, blue\nsmall, large", "Sizes\nS,10,20,30\nM,11,21,31\nL", "a,b,c\nd,e", "One\n\nTwo"])(
  "the cell %j stays one cell",
  async (name) => {
    expect((await rowsOf(`A-1,"${name}",9.50,10`))[0]).toEqual({ line: 2, cells: ["A-1", name, "9.50", "10"] });
  },
);

test("a second line that only begins like a code stays in its cell", async () => {
  const { cells } = await read('sku,name\nA-1,"Cable\n3x2,5 mm² black"\nA-2,Plug\n');
  expect(cells[1]).toEqual(["A-1", "Cable\n3x2,5 mm² black"]);
});

test("a file cut inside a quoted cell is refused", async () => {
  expect(await refusalOf(`${HEADER}${SOUND}A-1,"Big\nham`)).toEqual(["quoteNeverClosed", 5]);
});

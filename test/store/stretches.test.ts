import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { eachAside } from "../../src/store/asides.ts";
import { PartFile } from "../../src/store/part-file.ts";
import { readStretch } from "../../src/store/parts/row-loader.ts";
import { buildRows } from "../../src/store/parts/rows.ts";
import { Rows } from "../../src/store/rows.ts";
import { open, writeFile } from "../support/files.ts";

const HEADER = "sku,name,notes,price";
const FILLER = "très long ".repeat(12);

const ROWS = {
  plain: (at) => `P-${at},Écrou ${at},${FILLER},${at % 90}.50`,
  quoted: (at) => `"P-${at}","Bolt, ""hex"" ${at}","${FILLER}","3.20"`,
  "line breaks": (at) => `P-${at},Tap,"${FILLER}\n\nsecond line, with a comma\nthird €",4.00`,
  "a long cell": (at) => `P-${at},Manual,"${`${FILLER}\n`.repeat(at % 900 ? 1 : 700)}",1.00`,
  "a cell too many": (at) => `P-${at},Washer,flat,zinc,0.10`,
  "a stray quote": (at) => `P-${at},"Pipe 3" long",${FILLER},2.00`,
  "an open quote": (at) => `P-${at},"Hose,${FILLER},2.00`,
  blank: () => "",
  heading: () => "Fasteners,,,",
};
const SECOND_HEADERS = [HEADER, "sku,price,name,notes", "\nsupplier,city\nAcme,12"];

/** All that the store holds, and whether the helpers' rows were taken. */
async function stored(path, cuts = [], options = {}) {
  const [file, source] = [PartFile.of(), { path, file: path, options }];
  const found = [];
  const read = async (range) => {
    const stretch = await readStretch(file, source, range);
    found.push(stretch);
    return stretch;
  };
  const root = await buildRows(file, source, { onProgress() {}, helpers: { cutsOf: () => cuts, read } });
  file.finish(root);
  const rows = new Rows(file);
  const cells = JSON.stringify(Array.from({ length: rows.cells.rows }, (_, row) => rows.cells.row(row)));
  return {
    held: { summary: rows.summary, roles: rows.roles, asides: [...eachAside(rows)], cells: hashOf(cells) },
    helpers: found.length,
    adopted: found.some((stretch) => root.shape.bands.starts.includes(stretch?.shape.bands.starts[0])),
  };
}

const hashOf = (content) => createHash("sha256").update(content).digest("hex");
const linesOf = (count, rowAt = ROWS.plain) => [HEADER, ...Array.from({ length: count }, (_, at) => rowAt(at))];

test("a file that is cut at random places is stored as if one thread had read it", async () => {
  let adopted = 0;
  const files = fc.record({
    kinds: fc.array(fc.constantFrom(...Object.values(ROWS)), { minLength: 1, maxLength: 5 }),
    every: fc.constantFrom(1, 3, 50, 900),
    header: fc.option(fc.tuple(fc.constantFrom(...SECOND_HEADERS), fc.integer({ min: 300, max: 3000 })), { freq: 2 }),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    encoding: fc.constantFrom("utf-8", "utf-16le", "windows-1252"),
    places: fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 3 }),
  });
  const holds = fc.asyncProperty(fc.noBias(files), async ({ kinds, every, header, lineEnd, encoding, places }) => {
    const lines = linesOf(3000, (at) => (at > 20 && at % every === 0 ? kinds[at % kinds.length] : ROWS.plain)(at));
    if (header) lines.splice(header[1], 0, header[0]);
    const bytes = iconv.encode(lines.join("\n").replaceAll("\n", lineEnd), encoding);
    const path = writeFile("parts.csv", bytes);
    const cuts = places.sort((a, b) => a - b).map((place) => Math.floor((bytes.length * place) / 1000));
    const [whole, cut] = [
      await stored(path, [], { encoding }).catch(faultOf),
      await stored(path, cuts, { encoding }).catch(faultOf),
    ];
    expect(cut.held).toEqual(whole.held);
    if (cut.adopted) expect(cut.held.summary.sha256).toBe(hashOf(bytes));
    adopted += Number(cut.adopted === true);
  });
  await fc.assert(holds, { seed: 24, numRuns: 40, endOnFailure: true });
  expect(adopted).toBeGreaterThan(10);
});

function faultOf({ details, place }) {
  return { held: { details, line: place.line } };
}

test("a cut inside a quoted cell still lets the helper's rows count", async () => {
  const path = writeFile("parts.csv", linesOf(4000, ROWS["line breaks"]).join("\n"));
  const cut = await stored(path, [300_000, 500_000]);
  expect(cut).toEqual({ ...(await stored(path)), helpers: 2, adopted: true });
});

test("rows under a second header, in another order, are not taken from a helper that never saw it", async () => {
  const lines = linesOf(4000);
  lines.splice(1000, 0, "sku,notes,name,price");
  const path = writeFile("parts.csv", lines.join("\n"));
  expect(await stored(path, [450_000])).toEqual({ ...(await stored(path)), helpers: 1, adopted: false });
});

test("a limit that is passed in a helper's stretch is reported with its true line", async () => {
  const path = writeFile("parts.csv", [...linesOf(4000), `P-X,${"x".repeat(1_100_000)},,1`].join("\n"));
  await expect(stored(path, [300_000])).rejects.toMatchObject({
    details: { kind: "cellTooLarge" },
    place: { line: 4002 },
  });
});

test("a file with a hidden column is not cut", async () => {
  const path = writeFile("parts.csv", linesOf(4000).join("\n"));
  expect(await stored(path, [300_000], { hide: ["notes"] })).toMatchObject({ helpers: 0 });
});

test("a file that is long enough for several threads has its lines and its hash", async () => {
  const path = writeFile("parts.csv", linesOf(100_000, ROWS["line breaks"]).join("\n"));
  expect(await (await open(path)).get("P-99999")).toMatchObject({
    catalog: { rows: 100_000, sha256: hashOf(readFileSync(path)) },
    results: [{ rows: [{ line: 2 + 4 * 99_999, sheetRow: 100_001 }] }],
  });
});

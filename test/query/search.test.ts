import { describe, expect, test } from "vitest";
import { BUNDLED, codesOf, open, openText, resultOf } from "../support/files.ts";

const PARTS = `sku,name,note,100%_size "x"
A-1,Piton à Œil,,1
A-2,Vis inox M6 x 20,,2
A-3,Vis inox M6×25,,3
A-4,Résistance 10k-0603,,4
F.3.028,Filtre,NEAR or NOT,5
A-6,壁画トートバッグ,2,5
A-7,Câble 2.5 mm,,7
`;

describe("filters", () => {
  test("%, _ and quotes are plain text, in values and in names", async () => {
    const catalog = await openText(PARTS);
    expect(await codesOf(catalog.search({ where: [{ column: '100%_size "x"', op: ">", value: 6 }] }))).toEqual(["A-7"]);
    for (const value of ["%", "V_s", "' OR 1=1 --"]) {
      expect(await codesOf(catalog.search({ where: [{ column: "name", op: "~", value }] }))).toEqual([]);
    }
  });

  test("an unknown column gets the nearest real ones", async () => {
    await expect((await open(BUNDLED)).search({ sort: { column: "fourniseur" } })).rejects.toThrow(
      'No column is named "fourniseur". Nearest: "fournisseur"',
    );
  });

  test.each(["=", "!="])("a value that the column never holds is named, with %s", async (op) => {
    const { unknown } = await resultOf(
      (await open(BUNDLED)).search({ where: [{ column: "statut", op, value: "epuisée" }] }),
    );
    expect(unknown).toEqual([{ column: "statut", value: "epuisée", near: ["épuisé"] }]);
  });

  test("= on a code keeps its zeros", async () => {
    const catalog = await openText("id,name\n18.5,short\n18.500,long\n9,small\n");
    expect(await codesOf(catalog.search({ where: [{ column: "id", op: "=", value: "18.5" }] }))).toEqual(["18.5"]);
  });

  test("= on a code ignores case only when no code is spelled exactly so", async () => {
    const catalog = await openText("sku,name\nRS-10m,milli\nRS-10M,mega\n");
    const equalTo = (value) => codesOf(catalog.search({ where: [{ column: "sku", op: "=", value }] }));
    expect([await equalTo("RS-10m"), await equalTo("rs-10m")]).toEqual([["RS-10m"], ["RS-10m", "RS-10M"]]);
  });

  test("text is not compared or added", async () => {
    const catalog = await open(BUNDLED);
    await expect(catalog.search({ where: [{ column: "statut", op: ">", value: 3 }] })).rejects.toThrow("holds text");
    await expect(catalog.search({ aggregate: { fn: "sum", column: "libelle" } })).rejects.toThrow(
      "does not hold numbers",
    );
    await expect(catalog.search({ where: [{ column: "prix", op: ">", value: "cheap" }] })).rejects.toThrow(
      "needs a number",
    );
  });
});

describe("groups", () => {
  const byFamily = async (rest) =>
    resultOf((await open(BUNDLED)).search({ aggregate: { fn: "sum", column: "prix" }, groupBy: "famille", ...rest }));

  test("come largest first, with the cells left out", async () => {
    expect((await byFamily()).groups).toEqual([
      { group: "outillage", count: 1, value: "89.00", skipped: 0 },
      { group: "transmission", count: 3, value: "38.90", skipped: 0 },
      { group: "joints", count: 4, value: "14.55", skipped: 0 },
      { group: "visserie", count: 4, value: "1.84", skipped: 0 },
      { group: "", count: 1, skipped: 1 },
    ]);
  });

  test("can be sorted and paged, and the totals stay true", async () => {
    expect(await byFamily({ sort: { column: "famille" }, limit: 1 })).toMatchObject({
      total: 13,
      totalGroups: 5,
      groups: [{ group: "joints" }],
    });
    expect(await byFamily({ sort: { column: "prix" }, limit: 1 })).toMatchObject({ groups: [{ group: "visserie" }] });
    expect(await byFamily({ offset: 9 })).toMatchObject({ total: 13, groups: [] });
  });

  test("ignore case and accents", async () => {
    const { groups } = await resultOf(
      (await openText("sku,colour\nA-1,Écru\nA-2,ecru\nA-3,red\n")).search({ groupBy: "colour" }),
    );
    expect(groups.map(({ group, count }) => [group, count])).toEqual([
      ["Écru", 2],
      ["red", 1],
    ]);
  });
});

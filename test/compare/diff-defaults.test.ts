import { diff } from "skuproof";
import { describe, expect, test } from "vitest";
import { writeFile } from "../support/files.ts";

const diffTexts = (oldText, newText, options?) =>
  diff(writeFile("old.csv", oldText), writeFile("new.csv", newText), options);

test("prices are compared per piece where the price unit changes", async () => {
  const header = "sku,price,Price per\n";
  const { changed } = await diffTexts(`${header}A-1,20.00,100\nA-2,1.00,1`, `${header}A-1,0.22,1\nA-2,1.00,1`);
  expect(changed[0].changes[0]).toMatchObject({ column: "price", percent: "10.0", per: { old: "100", new: "1" } });
});

test.each([{ only: "rises" }, { minChange: 50 }])(
  "%j shows the other changes of a row that it keeps",
  async (options) => {
    const [oldText, newText] = ["A-1,Tea 100 g,2.00\nA-2,Rice,1.00", "A-1,Tea 250 g,4.00\nA-2,Brown rice,1.00"];
    const { changed } = await diffTexts(`sku,name,price\n${oldText}`, `sku,name,price\n${newText}`, options);
    expect(changed.map(({ code, changes }) => [code, changes.map(({ column }) => column).sort()])).toEqual([
      ["A-1", ["name", "price"]],
    ]);
  },
);

describe("a list of designators", () => {
  const createBom = (header, ...rows) => [header, ...rows].join("\n");

  test("is not the key", async () => {
    const header = "Reference,MPN,Qty";
    const { added, removed, changed } = await diffTexts(
      createBom(header, '"R1, R2",RC0603-10K,2', '"C1, C2",CL10-104,2'),
      createBom(header, '"R1, R2, R3",RC0603-10K,3', '"C1, C2",CL10-104,2'),
    );
    expect([added, removed, changed.map(({ code }) => code)]).toEqual([[], [], ["RC0603-10K"]]);
  });

  test("is the key if --key names it", async () => {
    const texts = [2, 3].map((quantity) => createBom("Reference,Qty", `"R1, R2",${quantity}`, '"C1, C2",2'));
    await expect(diffTexts(...texts)).rejects.toThrow("--key");
    expect((await diffTexts(...texts, { key: "Reference" })).changed).toHaveLength(1);
  });
});

test("an ambiguous number is not assumed to equal the other file's", async () => {
  await expect(diffTexts('sku,price\nA-1,"1,020"', "sku,price\nA-1,1.02")).rejects.toThrow("--decimal");
});

test("a file's own hide list adds to the shared one, in both files", async () => {
  const header = "sku,price,cost,margin\n";
  const oldFile = { path: writeFile("old.csv", `${header}A-1,2.00,7.71,7.72`), hide: ["margin"] };
  const { changed } = await diff(oldFile, writeFile("new.csv", `${header}A-1,3.00,7.73,7.74`), { hide: ["cost"] });
  expect(changed[0].changes.map(({ column }) => column)).toEqual(["price"]);
});

import { describe, expect, test } from "vitest";
import { namesFound, wordTable } from "../support/word-table.ts";

function findsOnly(cases) {
  test.each(cases)("%j finds %j, and not %j", async (typed, wanted, others) => {
    expect((await namesFound(typed, [...others, ...wanted])).sort()).toEqual(wanted.toSorted());
  });
}

const codesFound = async (table, typed) => (await table.find(typed)).map(([code]) => code);

describe("a word is found by its beginning, whatever its case and accents", () => {
  findsOnly([
    ["OEIL pit", ["Piton à Œil"], ["Piton"]],
    ["iton", [], ["Piton"]],
    ["БОЛТ", ["Болты М6"], ["Гайка"]],
    ["μπαλα", ["Μπάλα"], ["upala"]],
    ["トート", ["壁画トートバッグ"], ["トマト", "トード"]],
    ["볼트", ["볼트와 너트"], ["너트"]],
    ["acme", ["Acme™ drill"], []],
    ["vitamin c", ["Vitamin C 500"], ["Vitamin complex"]],
    ["hex b", ["Hex bolt"], ["Hex nut"]],
  ]);
});

describe("a number is a whole value", () => {
  findsOnly([
    ["4.7k", ["4.7KOHMS", "4,7 kΩ", "4k7", "4.70K"], ["47k", "7k", "14.7k", "4.75k", "4.7 uF", "4 7k"]],
    ["4.7 k", ["4.7k", "4.7KOHMS", "4k7"], ["4.7 kit"]],
    ["4K7", ["4.7k", "4k7"], ["47k", "4k", "4k75"]],
    ["7k", ["7k"], ["4.7k", "4,7k", ".7k"]],
    ["4k", ["4K monitor"], ["4k7"]],
    ["4R7", ["4.7Ω", "4.7 ohms", "4R7"], ["47R", "4.7k"]],
    ["2m2", ["2.2MΩ", "2M2", "2 m²", "2m2"], ["22M"]],
    ["5 m2", ["Film 5m²", "Film 5m2"], ["5M2"]],
    ["1N4148", ["1N4148W", "1N 4148"], ["1.4148n"]],
    ["R16", ["205/55R16", "205/55 R16"], ["R160"]],
    ["1uF", ["1µF", "1 μF", "1.0UF"], ["0.1uF", ".1uF", "10uF", "1nF"]],
    ["0,1µf", ["0.1uF", ".1uF"], ["1uF"]],
    ["2,5", ["2.5 mm", "3G2,5", "2.50"], ["25", "2.55", "12.5", "2 5"]],
    ['2"', ['2" valve', "2 inch", "2in", "2″", "2''"], ['1/2"', '2 1/2"', '12"', "2 mm", '2½"']],
    ['1/2"', ['1/2"', "½ in", "1/2 NPT", 'DN 15 1/2"'], ['1 1/2"', '1-1/2"', '1½"', "12 mm", "1.2"]],
    ["1 1/2", ['1-1/2"', '1½"', "1 ½"], ['1/2"', '11/2"', '1"']],
    ["16w", ["16 W"], ["1/16W"]],
    ["24v", ["12/24V", "24Vdc", "24 V"], ["24 vis", "240V"]],
    ["10m", ["10 m", "10MΩ"], ["10mm", "10 ml", "100m"]],
    ["1%", ["±1%", "1 %"], ["5% 1k", "0.1%"]],
    ["402", ["402"], ["0402", "4020"]],
    ["10000", ["10,000", "10 000 mAh", "10.000"], ["1000", "100000"]],
    ["1299.9", ["1,299.90", "1.299,90"], ["299.90"]],
    ["40", ["38,40,42", "20/40"], ["38,40", "400"]],
  ]);

  test.each([
    ["170", ["B"]],
    ["1709,99", ["A"]],
    ["1 250,50", ["C"]],
    ["1250.5", ["C"]],
    ["250,50", []],
    ["poa", ["D"]],
    ["1.5e+12", ["E"]],
    ["1.5", []],
    ["2kg", ["F"]],
    ["2,5", ["G"]],
    ["5", []],
    ["2024", []],
    ["2024-03-05", ["A", "C"]],
    ["5 march 2024", ["B"]],
  ])("in columns of numbers and dates, %j finds %j", async (typed, codes) => {
    const rows = [
      ["A", "Saw", "1709.99", "2024-03-05"],
      ["B", "Saw", "170.00", "5 March 2024"],
      ["C", "Saw", "1 250,50 €", "2024-03-05 10:30"],
      ["D", "Saw", "POA", ""],
      ["E", "Saw", "1,5E+12", ""],
      ["F", "Saw", "2.0 kg", ""],
      ["G", "Saw", "2.50", ""],
    ];
    expect(await codesFound(wordTable(rows, { kinds: ["text", "text", "number", "date"] }), typed)).toEqual(codes);
  });
});

describe("a quantity is found in any equal spelling, and no other quantity is", () => {
  findsOnly([
    ["1MΩ", ["1M 0603", "1 MOhm", "1M ohm", "1000k", "mm 1MΩ"], ["1mΩ", "M 1 mOhm", "Cable 1m", "1Ω", "1m ohm"]],
    ["1mΩ", ["1mΩ", "1 mohm", "0.001R"], ["1MΩ", "1M", "1M Ohm"]],
    ["1mohm", ["1mΩ", "1MΩ"], ["Cable 1m"]],
    ["2M2", ["2.2MΩ", "2M2"], ["2.2mΩ"]],
    ["5mW", ["5 mW"], ["5 MW"]],
    ["500MA", ["500mA", "0.5 A"], ["500 A"]],
    ["2.2 ohm", ["2.2 Ohm", "2R2", "2.2Ω"], ["2.2M Ohm", "2.2 k ohm", "2.2 W 10 ohm"]],
    ["4.7 kohm", ["4.7k", "4k7", "4700 Ω"], ["4R7", "4.7 kg"]],
    ["470 ohms", ["470R", "470 Ohm"], ["470k"]],
    ["5V", ["5V", "5V1A", "+5V"], ["5V1"]],
    ["3.3V", ["3V3", "3300 mV", "BZX84C3V3LT"], ["3V", "33V", "3V3A"]],
    ["5V1", ["5.1 V", "5V1", "BZX55C5V1"], ["5V 1A"]],
    ["+5V", ["+5V", "5 V", "+/-5V", "DC-5V"], ["-5V", "Out (−5 V)"]],
    ["-5V", ["-5V"], ["+5V"]],
    ["25mm", ["25 mm", "2.5cm", "25mm 2 m"], ["25 mm2", "25mm²"]],
    ["25mm2", ["25 mm2", "25mm²"], ["25 mm"]],
    ["3000mm", ["Tape 3 m"], ["3M tape", "3 m²"]],
    ["100nF", ["0.1uF", "100 nF", ".1µF"], ["100uF", "0.1nF"]],
    ["5 litres", ["5L", "5 litre", "500 cl"], ["5 ml"]],
    ["6 mm", ["6 x 20 mm"], ["6 V 20 mm"]],
    ["M6x20mm", ["M6x20", "M6 x 20 mm"], ["M6x200"]],
    ["M6x20 mm", ["M6x20"], ["M6x200"]],
    ["AA battery", ["Battery AA"], ["Battery AAA"]],
    ["AAA", ["AAA"], ["AAAA"]],
    ["hex bo", ["Hex bolt"], ["Bo staff"]],
  ]);

  test("its unit may be in another cell", async () => {
    const table = wordTable([["A", "Resistor", "2.2", "ohm"]], { kinds: ["text", "text", "number", "text"] });
    expect(await codesFound(table, "2.2 ohm")).toEqual(["A"]);
  });

  test("in a name that is the key too", async () => {
    expect(await codesFound(wordTable([["Zener 5V1"], ["Relay 5V"]], { title: 0 }), "5V")).toEqual(["Relay 5V"]);
  });

  test.each([
    ["1MΩ", { value: "1MΩ", near: [] }],
    ["+5V", { value: "+5v", near: [] }],
  ])("%j is named with what sets it apart", async (typed, unknown) => {
    expect((await wordTable([["A", "1mΩ -5V 4mm²"]]).match(typed)).unknown).toEqual([unknown]);
  });

  test("a length finds an area only when nothing else matches", async () => {
    const rows = [
      ["A", "Cable 2,5mm²"],
      ["B", "Drill bit 2,5mm"],
    ];
    expect([await codesFound(wordTable(rows), "2,5mm"), await codesFound(wordTable(rows), "cable 2,5mm")]).toEqual([
      ["B"],
      ["A"],
    ]);
  });

  test.each(["cable 10 m", "cable 7 m", "cable 10 ft"])(
    "%j is not a price, a stock or another number of the name",
    async (typed) => {
      const table = wordTable([["A", "Cable 25 m, 82 ft, box of 7", "10", "m"]], { money: [2] });
      expect(await codesFound(table, typed)).toEqual([]);
    },
  );
});

describe("spacing and punctuation hide no word, and make up none", () => {
  const rings = [
    ["O-ring", "O ring", "Oring", "O-Rings"],
    ["Boring bar", "Ring, oak", "To ring"],
  ];
  findsOnly([
    ...["oring", "o-ring", "o ring", "orings"].map((typed) => [typed, ...rings]),
    ["QMA900", ["QMA 900", "QMA-900", "QMA900S"], ["QMA 9000", "QMA 90", "900 QMA"]],
    ["450", ["TRX450SE"], ["TRX4500", "1450"]],
    ["M6x20", ["M6 x 20", "M6×20", "M6*20", "M 6 * 20 mm"], ["M6x200", "M6 20", "M16x20"]],
    ["2 x 4", ["Brick 2 x 4", "2x4"], ["Brick 4 x 2"]],
    ["10K0603", ["10k-0603"], []],
    ["f3028", ["Seal F.3.028", "F-3-028-01"], ["F30289"]],
    ["M25", ["M 25"], ["M2.5", "M2-5", "M2 5"]],
    ["seat post", ["Seatposts", "Post for a seat"], ["Seat"]],
    ["portes-clés", ["Porte-clé", "Porte clés"], ["Porte"]],
    ["shirt s", ["Shirt, size S"], ["Shirt M", "Shirts M"]],
    ["tee-s", ["Tee S"], ["Tee M", "Tees"]],
    ["men's", ["Mens", "Men’s"], []],
    ["10x20", ["Уголок 10х20"], []],
    ["a-c", ["A, (C)", "A - C"], ["A-B-C", "A1C", "A B C"]],
    ["クルー", ["クルーネック"], ["リサイクルノート"]],
    ["cart", ["Cart"], ["Car tyre"]],
    ["carpet", ["Carpet"], ["Car, pet and home", "Oscar pet"]],
    ["a-b", ["A/B switch"], ["About"]],
  ]);

  test("a word does not run from one cell into the next", async () => {
    expect(await wordTable([["A", "Car", "Pet"]]).find("carpet")).toEqual([]);
  });
});

describe("a plural finds its singular, and the reverse", () => {
  const pairs =
    "screw screws,box boxes,battery batteries,knife knives,shelf shelves,tuyau tuyaux,bocal bocaux,vitrail vitraux";
  findsOnly(pairs.split(",").flatMap((pair) => pair.split(" ").map((typed) => [typed, pair.split(" "), ["other"]])));
  findsOnly([
    ["screws", ["Screw M6"], ["Screwdriver"]],
    ["brass", [], ["Bras"]],
    ["ABS", [], ["AB"]],
    ["trxs", [], ["TRX450", "TRX-700"]],
  ]);

  test("never in a code", async () => {
    const table = wordTable([
      ["MUG-RED", "Cup"],
      ["B-2", "Mug"],
    ]);
    expect(await codesFound(table, "mugs")).toEqual(["B-2"]);
  });
});

describe("what is searched", () => {
  findsOnly([
    ["strong", ["<p>Very <b>strong</b></p>"], ["<strong>Light</strong>", "&lt;strong&gt;Light&lt;/strong&gt;"]],
    ["red", [], ['<span style="color: red">Blue</span>', "<style>p { color: red }</style>"]],
    ["usb", ["Cable <USB>"], []],
    ["amp", ["Amphora"], ["Salt &amp; pepper"]],
    ["crème & café", ["Cr&egrave;me &amp; caf&#233;"], []],
    ["dishwasher", ["Mug\\nDishwasher safe", "Mug\\ndishwasher safe"], []],
    ["saddle", ["Saddle"], ["Bell https://example.com/saddle", "Bell saddle_1.jpg"]],
    ["saddle", ["Saddle"], ["https://example.com/saddle"]],
    ["example.com/p/red-saddle_1.5", ["https://example.com/p/red-saddle_1.5?v=2"], ["https://example.com/p/red-bell"]],
    ["bell saddle", ["Bell https://example.com/saddle"], ["Saddle"]],
  ]);

  test("neither a hidden column nor a row that is no product", async () => {
    const rows = [
      ["A", "Bolt", "secret"],
      ["", "Total bolts", ""],
    ];
    const table = wordTable(rows, { revealed: [2], excluded: [1] });
    expect(await codesFound(table, "bolt")).toEqual(["A"]);
    expect((await table.match("secrot")).unknown).toEqual([{ value: "secrot", near: [] }]);
  });

  test("a word that stands only in a row set aside is given with its line", async () => {
    const rows = [
      ["A", "Drill", ""],
      ["", "ACME tools", "secret"],
    ];
    expect((await wordTable(rows, { revealed: [2], excluded: [1] }).match("acme drill secret cme")).unknown).toEqual([
      { value: "acme", near: [], line: 3 },
      { value: "secret", near: [] },
      { value: "cme", near: [] },
    ]);
  });

  test("each word tells the columns that hold it", async () => {
    const { columnsOf } = await wordTable([["A", "Blue seal", "Acme", "blue"]]).match("blue acme");
    expect(columnsOf(0)).toEqual([[1, 3], [2]]);
  });
});

describe("a code", () => {
  const table = wordTable(
    [
      ["F.3.028.01", "Filter", ""],
      ["ND-0012345", "Nut", "3760100123456"],
      ["ND-0012399", "Nut", "3760100123999;4006381333931"],
      ["20417", "Bolt 8 mm", ""],
      ["B-7", "Bolt 20 mm", ""],
      ["4.7K-0402", "Resistor", ""],
      ["AB 1234", "Hook", ""],
      ["H-1", "Hook 7 cm", ""],
      ["FA7C", "Hook 9 cm", ""],
      ["ZL1M2RY", "Diode", ""],
      ["RES-1M", "Resistor", ""],
      ["X-9", "Thick film resistor 1M", ""],
    ],
    { identifiers: [0, 2] },
  );
  test.each([
    ["f3028", ["F.3.028.01"]],
    ["F.3.0", ["F.3.028.01"]],
    ["nd-00123", ["ND-0012345", "ND-0012399"]],
    ["nd0012345", ["ND-0012345"]],
    ["ND 001234", ["ND-0012345"]],
    ["0012399", ["ND-0012399"]],
    ["12399", []],
    ["37601001234", ["ND-0012345"]],
    ["3 760100 123456", ["ND-0012345"]],
    ["400638", ["ND-0012399"]],
    ["204", ["20417"]],
    ["bolt 2041", ["20417"]],
    ["bolt 20", ["B-7"]],
    ["47k", []],
    ["1M", ["X-9", "RES-1M"]],
    ["ab 12", ["AB 1234"]],
    ["ab123", ["AB 1234"]],
    ["hook 7", ["H-1"]],
    ["zl1m", ["ZL1M2RY"]],
  ])("typed as %j is %j", async (typed, codes) => {
    expect(await codesFound(table, typed)).toEqual(codes);
  });
});

describe("the best match", () => {
  test("is named by the words, has them whole, has them side by side, and has the shortest name", async () => {
    const rows = [
      ["F", "Bolt", "with a blue seal"],
      ["E", "Blue sealant", ""],
      ["D", "Blue nut, seal", ""],
      ["C", "Big red seal blue", ""],
      ["B", "Kit with blue seals and a spring", ""],
      ["A", "Blue seal", ""],
    ];
    expect((await codesFound(wordTable(rows), "blue seal")).join("")).toBe("ABCDEF");
  });

  test("is the product itself before a shorter accessory for it", async () => {
    const names = ["Steam valve assembly with knob", "Nut for steam valve"];
    expect(await namesFound("steam valve", names.toReversed())).toEqual(names);
  });
});

describe("a word that no product holds", () => {
  const table = wordTable([
    ["A", "Courroie crantée"],
    ["B", "Resistor 18k QMA900"],
  ]);
  test.each([
    ["courroei crantée", [{ value: "courroei", near: ["courroie"] }]],
    ["resistance", [{ value: "resistance", near: [] }]],
    ["resistive", [{ value: "resistive", near: ["resistor"] }]],
    ["1.8k", [{ value: "1.8k", near: ["18k"] }]],
    ["qma901", [{ value: "qma901", near: ["qma900"] }]],
    ["courroie 18k", []],
  ])("in %j is named with the nearest, which are not searched", async (typed, unknown) => {
    const match = await table.match(typed);
    expect([match.rows.length, match.unknown]).toEqual([0, unknown]);
  });
});

describe("odd input", () => {
  findsOnly([
    ["vis OR filtre", [], ["Vis", "Filtre"]],
    ["NEAR OR NOT", ["NEAR or NOT"], ["Near"]],
    ['"vis* -inox^ (m6x20):', ["Vis inox M6 x 20"], ["Vis inox"]],
    ['"bolt 20"', ["Bolt 20 mm"], []],
    ["b_lt%", [], ["Bolt"]],
  ]);

  test.each([
    ["* %", { kind: "noWords", typed: "* %" }],
    ["a ".repeat(51), { kind: "tooManyWords" }],
  ])("%j is refused", async (typed, details) => {
    await expect(namesFound(typed, ["a"])).rejects.toMatchObject({ code: "query", details });
  });

  test.each(["a", "1", "1.", "1 ", "1,000", "a-", "<a ", "<style>", "壁", "&", "\\n", "* ", '"'])(
    "a huge cell and a huge word of %j hide nothing",
    async (unit) => {
      const table = wordTable([["A", `</p>${unit.repeat(200_000 / unit.length)} bolt`]]);
      expect(await codesFound(table, "bolt")).toEqual(["A"]);
      expect(await codesFound(table, `nut-${unit.replace(/[ ,]/, "-").repeat(5000)}`)).toEqual([]);
    },
  );

  test("a column with more different words than one run holds loses none", async () => {
    const numbers = (row) => Array.from({ length: 500 }, (_, at) => `${500 * row + at}g`).join(" ");
    const table = wordTable(Array.from({ length: 300 }, (_, row) => ["", `O-ring ${numbers(row)}`]));
    expect((await table.match("oring")).rows).toHaveLength(300);
    expect([...(await table.match("7g")).rows, ...(await table.match("149999g")).rows]).toEqual([0, 299]);
  });

  test("a search that was cancelled stops", async () => {
    await expect(wordTable([["A", "Bolt"]]).match("bolt", AbortSignal.abort())).rejects.toMatchObject({
      code: "aborted",
    });
  });
});

import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { read } from "./read.ts";

const csv = (names) => `sku;name;price\n${names.map((name, at) => `A-${at};${name};9,50\n`).join("")}`;
const namesIn = ({ cells }) => cells.slice(1).map(([, name]) => name);

test.each([
  ["windows-1252", ["Clé à molette", "Marteau"]],
  ["windows-1252", ["Crème fraîche", "Bière blonde", "Pâte à tartiner", "Bœuf haché"]],
  ["windows-1252", ["Türgriff", "Maßband"]],
  ["windows-1252", ["Piña en almíbar", "Martillo"]],
  ["windows-1252", ["Caffè macinato", "Vite lunga"]],
  ["windows-1252", ["Blåbær", "Smør", "Grå maling"]],
  ["windows-1252", ["Mug £3.50", "Pipe ¾", "10µF ±5%"]],
  ["windows-1250", ["Żarówka", "Wkręt do drewna", "Klucz płaski"]],
  ["windows-1250", ["Kleště", "Hřebík", "Šroub se šestihrannou hlavou"]],
  ["windows-1251", ["Шуруп острый", "Гайка"]],
  ["shift_jis", ["六角ボルト", "ステンレス鋼のねじ"]],
  ["windows-1253", ["Βίδα εξάγωνη", "Κατσαβίδι ίσιο", "Παξιμάδι"]],
  ["windows-1254", ["Kırmızı boya", "Yağ filtresi", "Bağlantı parçası", "Şarj aleti", "Çekiç başı", "Işıklı düğme"]],
  ["gbk", ["六角螺栓", "不锈钢螺丝"]],
  ["big5", ["六角螺栓", "不鏽鋼墊圈", "電動起子"]],
  ["windows-1256", ["مسمار طويل", "مفتاح ربط"]],
  ["cp949", ["육각 볼트", "스테인리스 나사"]],
  ["utf-16le", ["Шуруп острый", "六角ボルト"]],
  ["utf-16be", ["Шуруп острый", "六角ボルト"]],
])("%s is recognised from %j", async (encoding, names) => {
  expect(namesIn(await read(iconv.encode(csv(names), encoding)))).toEqual(names);
});

test.each(["utf-16le", "utf-16be"])("%s is recognised when the header is not in Latin letters", async (encoding) => {
  const { cells } = await read(iconv.encode("品番,品名\nA-1,ねじ\n", encoding, { addBOM: true }));
  expect(cells[0]).toEqual(["品番", "品名"]);
});

test.each(["utf-16le", "utf-16be"])("a byte order mark is enough to tell %s", async (encoding) => {
  const { cells } = await read(iconv.encode('sku\tname\r\nA-1\t<€\r\nA-2\t"=,0="\r\n', encoding, { addBOM: true }));
  expect(cells[1]).toEqual(["A-1", "<€"]);
});

test("UTF-8 is recognised when its only accent is cut by the end of a chunk", async () => {
  const name = `${"x".repeat(65_535 - "sku;name;price\nA-0;".length)}é`;
  expect(namesIn(await read(csv([name])))).toEqual([name]);
});

test("a stray byte does not make a Western file pass for another", async () => {
  const content = Buffer.from(csv(["Crème fraîche", "Bière blonde", "Thé vert\x9d"]), "latin1");
  expect(namesIn(await read(content)).slice(0, 2)).toEqual(["Crème fraîche", "Bière blonde"]);
});

test("an encoding that is not detected can be named", async () => {
  const content = iconv.encode(csv(["Гайка"]), "koi8-r");
  expect(namesIn(await read(content, { encoding: "koi8-r" }))).toEqual(["Гайка"]);
});

import { expect, test } from "vitest";
import { readTokens } from "../../src/values/words/tokens.ts";
import { typedWordsOf } from "../../src/values/words/typed-words.ts";

test.each([
  ["TRX450SE", "trx|450|se"],
  ["4k7 49R9 1N4148", "4.7|k|49.9|r|1|n|4148"],
  ["0,10µF 10kΩ", "0.1|uf|10|kohm"],
  ['1½" 2-3/8"', "1 1/2|inch|2 3/8|inch"],
  ["12/24V 1/2/2024", "12|24|v|1|2|2024"],
  ["No.5 .5 1.2.3 F.3.028", "no|5|0.5|1|2|3|f|3|028"],
  ["1.299,90 10 000 0402", "1299.9|10000|0402"],
  ["Œil&amp;Co™", "oeil|co"],
  ["壁画Tote", "壁|画|tote"],
])("%j is read as %j", (text, expected) => {
  expect(readTokens(text).tokens.map(({ forms }) => forms[0])).toEqual(expected.split("|"));
});

test.each([
  ["Vis  M6 x 20, O-ring", ["vis", "m6 x 20", "o-ring"]],
  ['"hex 20" valve 1 1/2"', ["hex", "20", "valve", '1 1/2"']],
  ["salt & pepper 5 %", ["salt", "pepper", "5 %"]],
])("the words of %j are %j", (typed, words) => {
  expect(typedWordsOf(typed).map(({ text }) => text)).toEqual(words);
});

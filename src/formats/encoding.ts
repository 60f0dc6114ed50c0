import { isAscii, isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import type { InputFile } from "./input-file.ts";

/**
 * The encodings that the detector may name, each with the weight of its score. At equal weights,
 * one short Western file in six passes for Polish or Russian: `Clé à molette` becomes `Clй а molette`.
 */
const WEIGHTS: Record<string, number> = {
  "windows-1252": 6,
  // One stray byte rules out Windows-1252, and never Latin-1.
  "iso-8859-1": 6,
  "windows-1250": 4,
  "windows-1251": 2,
  "windows-1253": 2,
  "windows-1254": 4,
  "windows-1256": 1,
  cp932: 12,
  gb18030: 4,
  big5: 4,
  cp949: 4,
  "utf-8": 6,
  "utf-16": 6,
  "utf-16le": 6,
  "utf-16be": 6,
};
const SAMPLE_BYTES = 8192;
const FAR_FROM_ACCENTS = /(?<![^\x80-\xff])([^\x80-\xff]{40})[^\x80-\xff]+([^\x80-\xff]{40})/g;

/** The encoding that the file declares or, failing that, the one that the detector names. */
export async function encodingOf(input: InputFile): Promise<string> {
  const start = input.read(0, SAMPLE_BYTES);
  const sample = hasWideCharacters(start) ? start : aroundAccents(input);
  // The detector costs 80 ms and 60 MB to load, which valid UTF-8 need not pay, whatever it declares.
  if (sample !== start && isUtf8(sample)) return "utf-8";
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start.toString("latin1"))?.[1]?.toLowerCase();
  const name = declared && iconv.encodingExists(declared) ? declared : await detect(sample);
  // As in a browser, since files that are said to be in Latin-1 do hold `€` and `œ`.
  return name === undefined || name === "iso-8859-1" ? "windows-1252" : name;
}

async function detect(sample: Buffer): Promise<string | undefined> {
  const { detectAll } = await import("jschardet");
  const [best] = detectAll(sample, { detectEncodings: Object.keys(WEIGHTS), minimumThreshold: 0 })
    .map(({ encoding, confidence }) => ({ name: encoding?.toLowerCase(), confidence }))
    .map(({ name, confidence }) => ({ name, score: confidence * (WEIGHTS[name ?? ""] ?? 1) }))
    .sort((a, b) => b.score - a.score);
  // To the detector "utf-16" is either byte order; to the decoder it is little-endian.
  return best?.name === "utf-16" && sample[0] === 0xfe ? "utf-16be" : best?.name;
}

function hasWideCharacters(bytes: Buffer): boolean {
  return /^(fffe|feff|00|..00..00)/.test(bytes.toString("hex", 0, 4));
}

/** ASCII is the same in every encoding, and a file's first accent may be on its last line. */
function aroundAccents(input: InputFile): Buffer {
  let sample = "";
  for (const chunk of input.chunks()) {
    const endsInAccent = sample.charCodeAt(sample.length - 1) > 0x7f;
    if (isAscii(chunk) && !endsInAccent) continue;
    sample += chunk.toString("latin1").replace(FAR_FROM_ACCENTS, "$1$2");
    if (sample.length < SAMPLE_BYTES) continue;
    // Not in the middle of a character.
    return Buffer.from(sample.slice(0, SAMPLE_BYTES).replace(/[\xc0-\xff][\x80-\xbf]{0,3}$/, ""), "latin1");
  }
  return Buffer.from(sample, "latin1");
}

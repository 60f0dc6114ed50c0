const DIGIT = /\p{Nd}/u;
const NON_ASCII_NUMBER = /(?![0-9])\p{Nd}(?:[.,．，٫٬]?\p{Nd})*[％٪]?/gu;
const ASCII_SIGNS: Record<string, string> = { "．": ".", "，": ",", "٫": ".", "٬": ",", "％": "%", "٪": "%" };

/**
 * Rewrites `４８` and `٤٨` as `48`. Every index of `text` stays valid: a number whose digits are surrogate pairs is
 * padded with leading zeros.
 */
export function toAsciiDigits(text: string): string {
  return text.replace(NON_ASCII_NUMBER, (number) =>
    [...number]
      .map((character) => (DIGIT.test(character) ? getDigitValue(character) : (ASCII_SIGNS[character] ?? character)))
      .join("")
      .padStart(number.length, "0"),
  );
}

/** Unicode encodes each script's digits consecutively, from 0 to 9. */
function getDigitValue(digit: string): number {
  const codePoint = digit.codePointAt(0) ?? 0;
  let offset = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - offset - 1))) offset++;
  return offset % 10;
}

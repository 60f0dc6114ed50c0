import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { add, decimalOf, divide, exactOf, multiply } from "../../src/values/exact.ts";

const decimal = fc
  .oneof(fc.bigInt(-9999n, 9999n), fc.bigInt(-(10n ** 18n), 10n ** 18n))
  .map((digits) => new Big(`${digits}e-3`).toFixed());

test("arithmetic is exact on both sides of 2^53", () => {
  const agrees = (a, b) => {
    const [x, y] = [exactOf(a, 3), exactOf(b, 3)];
    expect([decimalOf(add(x, y), 3), decimalOf(multiply(x, y), 6)]).toEqual([
      new Big(a).plus(b).toFixed(),
      new Big(a).times(b).toFixed(),
    ]);
  };
  fc.assert(fc.property(decimal, decimal, agrees), { seed: 1, numRuns: 1000 });
});

test.each([
  [5, 2, 3],
  [-5, 2, -3],
  [5, -2, -3],
  [7, 3, 2],
  [1, 0, Number.NaN],
  [Number.NaN, 2n, Number.NaN],
])("%d / %d rounds to %d", (a, b, quotient) => {
  expect(divide(a, b)).toBe(quotient);
});

test("a quotient of doubles is that of whole numbers, even beside a half", () => {
  const sized = fc.tuple(fc.maxSafeInteger(), fc.nat(52)).map(([figure, bits]) => Math.trunc(figure / 2 ** bits));
  const agrees = (quotient, divisor, off) => {
    const dividend = Math.trunc((quotient + 0.5) * divisor) + off;
    fc.pre(Number.isSafeInteger(dividend));
    expect(divide(dividend, divisor)).toBe(divide(BigInt(dividend), BigInt(divisor)));
  };
  fc.assert(fc.property(sized, sized, fc.integer({ min: -1, max: 1 }), agrees), { seed: 1, numRuns: 2000 });
});

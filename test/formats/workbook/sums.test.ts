import { expect, test } from "vitest";
import { addsUpRows } from "../../../src/formats/workbook/sums.ts";

const inC10 = (formula) => addsUpRows(formula, 9, 2);

test.each([
  "SUM(C2:C9)",
  "sum($C$11:$C$20)",
  "SUBTOTAL(9,C2:C9)",
  "_xlfn.AGGREGATE(9,6,C2:C9)",
  "ROUND(SUM(C2:C4,C7),2)",
  "+C3+C7",
  "SUBTOTAL(109,Stock[qty])",
])("%s in C10 adds up other rows", (formula) => expect(inC10(formula)).toBe(true));

test.each([
  "SUM(A10:B10)",
  "A10+B10",
  "C9+B10",
  "C9+1",
  "SUM(C9+1)",
  "C9",
  "SUM(B$2:B10)",
  "SUM(Stock!C2:C9)",
  "SUM(Stock[[#This Row],[north]:[south]])",
  "SUMIF(A2:A9,A10,C2:C9)",
])("%s in C10 does not", (formula) => expect(inC10(formula)).toBe(false));

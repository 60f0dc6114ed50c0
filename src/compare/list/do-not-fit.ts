import type { ColumnLook } from "../../layout/column.ts";
import { isPlaceholder } from "../../values/cell-value.ts";
import { says, saysOnly } from "../../values/senses.ts";

/** Whether a column of a bill of materials is named for the parts that are fitted, or for those that are not. */
export function isFitColumn({ is }: ColumnLook): boolean {
  return is("doNotFit", "fitted");
}

/** Under `DNP`, any cell but a blank or a "no" flags the part. Under `Fitted`, only a "no" or a "DNP" does. */
export function isDoNotFitFlag({ is }: ColumnLook, cell: string): boolean {
  const isNegative = saysOnly(cell, "negative");
  if (!is("doNotFit")) return isNegative || says(cell, "doNotFit");
  return !isPlaceholder(cell) && !isNegative && !saysOnly(cell, "fitted");
}

import type { Outline } from "../../store/rows.ts";
import { says } from "../../values/senses.ts";

/** The column that says what a product is counted in: that of its stock, or one named like "order unit". */
export function unitOfSale({ columns, kinds, revealed, quantities, unitColumns }: Outline): number | undefined {
  const named = [...columns.entries()].flatMap(([at, name]) =>
    kinds[at] === "text" && says(name, "unit") && !says(name, "price", "cost", "measure") ? at : [],
  );
  return [...quantities.flatMap((at) => unitColumns[at] ?? []), ...named].find((at) => !revealed.includes(at));
}

import { checkReply } from "skuproof";

const product = (code, line, name, price, stock, status, added) => ({
  code,
  line,
  cells: { name, price, stock, status, added },
});

/** What a look-up of four codes gives, one of them absent. */
export const shop = {
  tool: "chercher_reference",
  catalog: { path: "data/shop.csv", rows: 57, key: "sku" },
  total: 3,
  rows: [
    product("BLT-0620", 2, "Hex bolt M6x20", "0.18", "4200", "active", "2023-02-14"),
    product("HAM-016", 11, "Claw hammer 16 oz", "12.5", "48", "active", "2022-11-21"),
    product("SAW-190", 22, "Circular saw 190 mm", "1249.00", "0", "backorder", "2025-02-10"),
  ],
  absent: [{ code: "BLT-0699", near: ["BLT-0690"] }],
};

/** The texts of the claims that are not supported. */
export function doubted(reply, answers = shop, options = {}) {
  return checkReply(reply, answers, options).claims.flatMap(({ text, supported }) => (supported ? [] : text));
}

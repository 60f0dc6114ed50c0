// Random clean tables, and the ways in which people dress them up.

const NAMES = {
  code: ["sku", "Référence", "Artikelnummer", "Tuotenro", "Kode barang", "品番", "Mfr. #"],
  name: ["name", "Désignation", "Bezeichnung", "Kuvaus", "Nama barang", "品名", "Наименование"],
  group: ["category", "Famille", "Warengruppe", "Ryhmä", "Kelompok", "分類"],
  price: ["price", "Prix HT", "VK", "Hinta", "Harga", "単価"],
  stock: ["stock", "Qté", "Bestand", "Saldo", "Jumlah stok", "在庫"],
};
const THINGS = ["Hammer", "Écrou", "Schraube", "Mutteri", "Kabel", "Болт", "Lamp", "Tuyau", "Zawias", "Kuas", "Valve"];
const KINDS = ["steel", "laiton", "M6", "20 mm", "klein", "pro", "синий", "XL", "2 m", "inox", "eco", "mini", "plus"];
const GROUPS = ["Tools", "Fixations", "Garten", "Valaisimet", "Alat dapur", "Кабели", "PAINT", "Bad & WC", "照明"];
const TOTALS = [
  "Total",
  "TOTAL",
  "Sous-total",
  "Zwischensumme",
  "Итого",
  "合計",
  "Jumlah",
  "Összesen",
  "Ukupno",
  "Tổng cộng",
];
const NAMED_TOTAL = ["Colgate Total", "Total Care rinse", "Huile Total Quartz", "Sum of us, poster"];

export function randomSource(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    const more = mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61));
    return ((more ^ (more >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + Math.floor(next() * (most - least + 1));
  return { between, chance: (share) => next() < share, pick: (list) => list[between(0, list.length - 1)] };
}

export function cleanTable({ between, chance, pick }) {
  const hasCodes = chance(0.85);
  const fields = [hasCodes && "code", "name", chance(0.4) && "group", chance(0.8) && "price", "stock"].filter(Boolean);
  if (hasCodes && chance(0.2)) fields.splice(0, 2, "name", "code");
  const isMeaningless = chance(0.3);
  const names = fields.map((field, at) =>
    isMeaningless ? ["Foo", "Blip", "Zed", "Qux", "Wug"][at] : pick(NAMES[field]),
  );
  const codeOf = pick([
    (n) => `HG-${100 + n}`,
    (n) => String(400_117 + n * 13),
    (n) => `0${731 + n * 7}`,
    (n) => `SUM${n}X`,
  ]);
  const mostStock = pick([9, 60, 900]);
  const firstGroup = between(0, GROUPS.length);
  const taken = new Set();
  const productOf = (group) => {
    let name = chance(0.04) ? pick(NAMED_TOTAL) : `${pick(THINGS)} ${pick(KINDS)}`;
    while (taken.has(name)) name += ` ${pick(KINDS)}`;
    taken.add(name);
    const code = hasCodes && chance(0.01) ? "" : codeOf(taken.size);
    return {
      code,
      name,
      group,
      price: chance(0.03) ? undefined : between(5, 9000) / 100,
      stock: between(0, mostStock),
    };
  };
  const groups = Array.from({ length: between(1, 6) }, (_, at) => {
    const group = GROUPS[(firstGroup + at) % GROUPS.length];
    return Array.from({ length: between(at === 0 ? 3 : 1, 12) }, () => productOf(group));
  });
  return { fields, names, groups, mark: pick([".", ","]) };
}

export function cellsOf({ fields, mark }, values) {
  return fields.map((field) =>
    String((field === "price" ? values.price?.toFixed(2).replace(".", mark) : values[field]) ?? ""),
  );
}

/** The table's lines, and by line the cells that are merged with the row above. */
export function dress(table, { between, chance, pick }) {
  const { fields, names, groups } = table;
  const lines = [];
  const marks = {};
  const lone = (text, field = fields[0]) => lines.push(cellsOf(table, { [field]: text }));
  const word = pick(TOTALS);
  const labelField = pick([fields[0], fields[0], "name"]);
  const addsPrices = chance(0.3);
  const total = (products, label, group?) => {
    const sum = (field) => products.reduce((all, product) => all + (product[field] ?? 0), 0);
    lines.push(
      cellsOf(table, { group, stock: sum("stock"), price: addsPrices ? sum("price") : undefined, [labelField]: label }),
    );
  };
  const subtotalLabel = pick([
    () => word,
    (group) => `${word} ${group}`,
    (group) => `${group} ${word}`,
    (group, n) => `${group} (${n})`,
    () => "",
  ]);
  const subtotals = groups.length > 1 ? pick(["none", "none", "above", "below", "below"]) : "none";
  const hasHeadings = groups.length > 1 && subtotals !== "above" && chance(0.4);
  const [hasGaps, repeatsHeader, repeatsGroup] = [chance(0.3), chance(0.1), chance(0.3)];
  const mergesGroups = fields.includes("group") && chance(0.3);
  const mergesRows = !mergesGroups && chance(0.05);
  const grandTotal = pick(["none", "none", "none", "below", "below", "below", "above"]);

  if (chance(0.4)) lone(pick(["Price list 2026", "Lagerliste", "在庫一覧"]));
  if (chance(0.2)) lines.push([pick(["Date:", "Stand", "Exported on"]), "2026-01-15"]);
  if (lines.length > 0 && chance(0.6)) lines.push([]);
  lines.push(names);
  if (grandTotal === "above") total(groups.flat(), word);
  for (const [at, products] of groups.entries()) {
    const { group } = products[0];
    const subtotal = () => total(products, subtotalLabel(group, products.length), repeatsGroup ? group : undefined);
    if (at > 0 && hasGaps) lines.push([]);
    if (hasHeadings) lone(group, labelField);
    if (at > 0 && repeatsHeader) lines.push(names);
    if (subtotals === "above") subtotal();
    for (const product of products) {
      lines.push(cellsOf(table, product));
      if (mergesGroups && product !== products[0]) marks[lines.length] = { repeated: [fields.indexOf("group")] };
      if (mergesRows) marks[lines.push(cellsOf(table, product))] = { repeated: [...fields.keys()] };
    }
    if (subtotals === "below") subtotal();
  }
  if (grandTotal === "below")
    total(groups.flat(), pick([word, `${word}:`, `${word} (${groups.flat().length} items)`, `${word} 31/12/2026`]));
  if (chance(0.3)) {
    lines.push([]);
    if (chance(0.5)) lone(pick(["Prices exclude VAT.", "Page 1 / 1", "Alle Angaben ohne Gewähr"]));
    else lines.push(["Lines:", String(between(3, 90))], ["Printed:", "2026-01-15"]);
  }
  return { lines, marks };
}

import Big from "big.js";

// What a query means, written as plainly as can be. It works on the values that a file was written from:
// a cell is a text, `{ amount, unit }` or undefined, and a formula is a function of a row.

const Rounded = Big();
Rounded.DP = 6;
Rounded.RM = Big.roundHalfUp;

const isFigure = (cell) => typeof cell === "object";

export function arithmetic(op, left, right) {
  if (!isFigure(left) || !isFigure(right) || (op === "div" && right.amount.eq(0))) return undefined;
  return { amount: new Rounded(left.amount)[op](right.amount), unit: left.unit || right.unit };
}

export function passes(row, { read, op, value }) {
  const cell = read(row);
  const comparesColumns = typeof value === "function";
  if (comparesColumns && op === "!=" && !(isFigure(cell) && isFigure(value(row)))) return false;
  const fits = (wanted) => {
    if (op.endsWith("~")) return String(cell ?? "").includes(wanted);
    if (typeof wanted === "string") return (cell ?? "") === wanted;
    if (!isFigure(cell) || wanted === undefined) return false;
    const order = cell.amount.cmp(wanted.amount ?? wanted);
    return { "=": order === 0, "!=": order === 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0 }[
      op
    ];
  };
  return [typeof value === "function" ? value(row) : value].flat().some(fits) !== op.startsWith("!");
}

/** Figures by value, then texts, then blanks. */
export function sorted(rows, read, desc) {
  const figures = rows.filter((row) => isFigure(read(row)));
  return [
    ...figures.sort((a, b) => read(a).amount.cmp(read(b).amount) * (desc ? -1 : 1)),
    ...rows.filter((row) => typeof read(row) === "string"),
    ...rows.filter((row) => read(row) === undefined),
  ];
}

/** `ownerOf` tells a cell that several rows share, which counts once. */
export function figureOf(rows, { fn, read, ownerOf = (row) => row }) {
  const once = [...new Map(rows.map((row) => [ownerOf(row), row])).values()];
  if (!read) return String(once.length);
  const cells = once.map(read).filter((cell) => cell !== undefined);
  if (fn === "count") return String(cells.length);
  if (fn === "distinct") return String(new Set(cells.map((cell) => JSON.stringify(cell))).size);
  const amounts = cells.filter(isFigure).map(({ amount }) => amount);
  if (amounts.length === 0) return null;
  const sum = amounts.reduce((a, b) => a.plus(b));
  const inOrder = amounts.sort((a, b) => a.cmp(b));
  return { sum, avg: new Rounded(sum).div(amounts.length), min: inOrder[0], max: inOrder.at(-1) }[fn].toFixed();
}

export function groupsOf(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return groups;
}

/** A result's groups, in the form that the tests build from the reference. */
export function figuresByKey({ groups }) {
  return new Map(
    groups.map(
      ({
        group,
        keys = group === null ? [] : [group],
        value,
        values = [value && new Big(value).toFixed()],
        unit,
        units = [unit],
      }) => [
        [
          ...keys.map((key) => key.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()),
          units.find(Boolean) ?? "",
        ].join("|"),
        values.map((figure) => figure ?? null),
      ],
    ),
  );
}

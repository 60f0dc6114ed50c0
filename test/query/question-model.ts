// What the functions, the figures of other rows and the paired tables mean, written as plainly as can be.
// A formula is a tree. A value is a fraction of bigints, a text, or undefined.

const fraction = (above, below = 1n) => (below < 0n ? [-above, -below] : [above, below]);
export const fractionOf = (decimal) =>
  fraction(BigInt(String(decimal).replace(".", "")), 10n ** BigInt(String(decimal).split(".")[1]?.length ?? 0));
const isFigure = Array.isArray;

const ARITHMETIC = {
  "+": ([a, b], [c, d]) => fraction(a * d + c * b, b * d),
  "-": ([a, b], [c, d]) => fraction(a * d - c * b, b * d),
  "*": ([a, b], [c, d]) => fraction(a * c, b * d),
  "/": ([a, b], [c, d]) => (c === 0n ? undefined : fraction(a * d, b * c)),
};

export function round([above, below], decimals) {
  const scale = 10n ** BigInt(decimals);
  const size = ((above < 0n ? -above : above) * scale * 2n + below) / (2n * below);
  return fraction(above < 0n ? -size : size, scale);
}

export const orderOf = (a, b) => Math.sign(Number(isFigure(a) ? ARITHMETIC["-"](a, b)[0] : (a > b) - (a < b)));

/** As a number, where the result's text can be read as one. */
export const plain = (value) => (isFigure(value) ? Number(`${round(value, 12)[0]}e-12`) : (value ?? ""));

export function textOf(node) {
  if (node.column) return node.table ? `[${node.table}.${node.column}]` : node.column;
  if (node.op) return `(${textOf(node.left)}${node.op}${textOf(node.right)})`;
  if (node.fn) return `${node.fn}(${[textOf(node.of), ...node.numbers]})`;
  if (node.over) return `${node.over}(${node.of ? textOf(node.of) : ""}${node.by ? ` by ${textOf(node.by)}` : ""})`;
  return node.number;
}

const partsOf = (node, isDeep) => [node.left, node.right, node.by, (isDeep || !node.over) && node.of].filter(Boolean);
const nodesOf = (node, isDeep) => [node, ...partsOf(node, isDeep).flatMap((part) => nodesOf(part, isDeep))];
const SALES_COLUMNS = ["store", "sold"];
const namesSales = (nodes) =>
  nodes.flatMap((node) => nodesOf(node)).some(({ column }) => SALES_COLUMNS.includes(column));
const readsOtherRows = (node) => nodesOf(node).some(({ over, table }) => over || table);
export const testedIn = (where) => where.flatMap(({ subject, other }) => [subject, other ?? []].flat());

/** `tables` has the products of each stacked file, and `sales` the rows of a joined one. */
export function modelOf({ tables, sales }, formulas, where) {
  const all = Object.values(tables).flat();
  const isPaired = [...formulas, ...testedIn(where)].flatMap((node) => nodesOf(node, true)).some(({ table }) => table);
  const products = isPaired ? all.filter((one) => all.find(({ sku }) => sku === one.sku) === one) : all;
  const plainTests = where.filter((test) => !testedIn([test]).some((one) => nodesOf(one).some(({ over }) => over)));

  function rowsFor(nodes, tests) {
    const isJoined = namesSales([...nodes, ...testedIn(tests)]);
    const rows = products.flatMap((product) => {
      const own = isJoined ? sales.filter(({ sku }) => sku === product.sku) : [];
      return own.length > 0 ? own.map((sale) => ({ product, sale, isJoined })) : [{ product, isJoined }];
    });
    return rows.filter((row) => tests.every((test) => passes(test, row)));
  }

  function passes({ subject, op, other, value }, row) {
    const [ours, theirs] = [valueAt(subject, row), other ? valueAt(other, row) : value];
    if (theirs === "") return (ours === undefined) === (op === "=");
    if (ours === undefined || theirs === undefined)
      return op === "!=" && !other && !(readsOtherRows(subject) && !subject.column);
    const order = orderOf(ours, typeof theirs === "number" ? fractionOf(theirs) : theirs);
    return { "=": order === 0, "!=": order !== 0, "<": order < 0, ">=": order >= 0 }[op];
  }

  /** Only a whole formula is rounded. */
  function valueAt(node, row) {
    const value = exactly(node, row);
    const divides = nodesOf(node).some(({ op, over }) => op === "/" || over === "avg");
    return isFigure(value) && divides ? round(value, 6) : value;
  }

  function exactly(node, row) {
    if (node.number) return fractionOf(node.number);
    if (node.over) {
      const keyOf = (one) => node.by && String(plain(valueAt(node.by, one)));
      const rows = rowsFor([node.of, node.by].filter(Boolean), plainTests).filter(
        (other) => keyOf(other) === keyOf(row),
      );
      return figureOf(node.over, node.of, rows, plainTests);
    }
    if (node.column) {
      const twin = node.table ? tables[node.table].find(({ sku }) => sku === row.product.sku) : row.product;
      const cell = (SALES_COLUMNS.includes(node.column) ? row.sale : twin)?.[node.column];
      return /^-?[\d.]+$/.test(cell) ? fractionOf(cell) : cell || undefined;
    }
    if (node.op) {
      const [left, right] = [exactly(node.left, row), exactly(node.right, row)];
      return left && right && ARITHMETIC[node.op](left, right);
    }
    const value = exactly(node.of, row);
    if (node.fn === "len") return fractionOf(value?.length ?? 0);
    if (value === undefined) return undefined;
    if (node.fn === "year") return fractionOf(value.slice(0, 4));
    if (node.fn === "month") return value.slice(0, 7);
    if (node.fn === "round") return round(value, node.numbers[0]);
    return fractionOf(node.numbers.filter((bound) => orderOf(value, fractionOf(bound)) >= 0).length);
  }

  /** What a figure is counted once for: a sale, a product, or the group of a figure of other rows. */
  function ownerOf(node, row) {
    if (!node || namesSales([node])) return row.sale ?? row.product;
    if (node.over) return node.by && String(plain(valueAt(node.by, row)));
    return row.product;
  }

  function figureOf(fn, node, rows, selectors) {
    const once = [...new Map(rows.map((row) => [ownerOf(node, row), row])).values()];
    if (!node)
      return fractionOf(
        once.filter(({ sale, isJoined }) => sale || !isJoined || namesSales(testedIn(selectors))).length,
      );
    const values = (fn === "min" || fn === "max" ? rows : once).map((row) => valueAt(node, row)).filter(Boolean);
    if (fn === "count") return fractionOf(values.length);
    if (values.length === 0) return undefined;
    if (fn === "min" || fn === "max") return values.sort(orderOf).at(fn === "min" ? 0 : -1);
    const sum = values.reduce(ARITHMETIC["+"]);
    return fn === "sum" ? sum : ARITHMETIC["/"](sum, fractionOf(values.length));
  }

  // A question about a product's own figure has the product once, whichever of its sales picked it.
  const nodes = [...formulas, ...testedIn(where)].flatMap((one) => nodesOf(one));
  const isOfProducts = !namesSales(formulas) && nodes.some(({ by }) => by?.column === "sku");
  const rows = rowsFor(formulas, where);
  const once = [...new Set(rows.map(({ product }) => product))].map((product) => ({ product }));
  return { rows: isOfProducts ? once : rows, valueAt, figureOf };
}

export const shareOf = (part, whole) =>
  part && whole && whole[0] !== 0n
    ? plain(round(ARITHMETIC["*"](ARITHMETIC["/"](part, whole), fractionOf(100)), 2))
    : "";

/** Whether, multiplied out, some terms have a column of the sales, and others only the product's own figures. */
export function addsRepeatedly(node) {
  const termsOf = (one) => {
    if (one.op === "+" || one.op === "-") return [...termsOf(one.left), ...termsOf(one.right)];
    if (one.op === "*") return termsOf(one.left).flatMap((a) => termsOf(one.right).map((b) => [...a, ...b]));
    if (one.op === "/") return termsOf(one.left).map((a) => [...a, ...termsOf(one.right).flat()]);
    return one.fn === "round" ? termsOf(one.of) : [one.number ? [] : [one]];
  };
  const terms = termsOf(node).filter((factors) => factors.length > 0);
  return terms.some(namesSales) && !terms.every(namesSales);
}

/** By each order in turn, with blanks last whichever the direction. */
export function inOrder(items, orders) {
  const compare = (a, b, desc) =>
    a === undefined || b === undefined ? (a === undefined) - (b === undefined) : orderOf(a, b) * (desc ? -1 : 1);
  return items.toSorted((a, b) => orders.reduce((order, [read, desc]) => order || compare(read(a), read(b), desc), 0));
}

export function limited(items, limit, keyOf = () => "") {
  return items.filter((item, at) => items.slice(0, at).filter((other) => keyOf(other) === keyOf(item)).length < limit);
}

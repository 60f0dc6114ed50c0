import { expect, test } from "vitest";
import { cellsOf, cleanTable, dress, randomSource } from "./dress.ts";
import { read } from "./read.ts";

const TABLES = 1500;
const sameRows = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The count and the sums of a dressed table, each as `right`, `doubted` or `wrong`; and the codes that it lost. */
function trial(seed) {
  const random = randomSource(seed);
  const table = cleanTable(random);
  const { lines, marks } = dress(table, random);
  const { layout, products, roles, sum } = read(lines, { marks });
  const clean = table.groups.flat();

  const grade = (truth, figure, withoutDoubtful) => {
    if (figure === withoutDoubtful) return figure === truth ? "right" : "wrong";
    return truth >= withoutDoubtful && truth <= figure ? "doubted" : "wrong";
  };
  const figures = [grade(clean.length, products.length, products.length - roles.doubtful.length)];
  for (const field of ["price", "stock"].filter((name) => table.fields.includes(name))) {
    const name = table.names[table.fields.indexOf(field)];
    const truth = clean.reduce((cents, product) => cents + Math.round((product[field] ?? 0) * 100), 0) / 100;
    figures.push(grade(truth, sum(name), sum(name, roles.doubtful)));
  }
  const isFound = (product) => {
    const matching = products.filter((cells) => layout.identifiers.some((column) => cells[column] === product.code));
    return sameRows(matching, [cellsOf(table, product)]);
  };
  const coded = table.fields.includes("code") ? clean.filter(({ code }) => code) : [];
  return { seed, figures, lookUps: coded.length, lost: coded.filter((product) => !isFound(product)) };
}

const trials = Array.from({ length: TABLES }, (_, seed) => trial(seed));

test("every code of a dressed table gives its own row, and no other", () => {
  expect(trials.reduce((all, { lookUps }) => all + lookUps, 0)).toBeGreaterThan(20_000);
  expect(trials.filter(({ lost }) => lost.length > 0)).toEqual([]);
});

test("its count and its sums are the clean table's, or are given with their doubt", () => {
  expect(trials.filter(({ figures }) => figures.includes("wrong"))).toEqual([]);
});

test("fewer than 2% of the counts and sums are in doubt", () => {
  const figures = trials.flatMap((result) => result.figures);
  expect(figures.filter((grade) => grade === "doubted").length / figures.length).toBeLessThan(0.02);
});

/** The arguments of a query, a look-up or a check, and the CLI's options, that can name a column. */
const COLUMN_ARGUMENTS = [
  ...["columns", "where", "any", "sort", "aggregate", "groupBy", "limitPer", "per", "stock"],
  ...["price", "figures", "query", "map"],
];

/** The texts of a user's call in which columns are named. The call has not been validated yet. */
export function collectColumnReferences(call: unknown): string[] {
  return COLUMN_ARGUMENTS.flatMap((name) => collectStrings(Object(call)[name]));
}

function collectStrings(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(collectStrings) : [];
}

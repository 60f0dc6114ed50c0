/** Gives the columns their names, from the keys that lead to each. */
export type ColumnNaming = (paths: string[][]) => string[];

/** `size.width` */
export const dottedNames: ColumnNaming = (paths) => paths.map((path) => path.join("."));

/** `g:price` is `price`, and where two would clash the deeper one is `shipping.price`. */
export const localNames: ColumnNaming = (paths) => {
  const endings = paths.map((path) =>
    path.map((_, at) =>
      path
        .slice(-at - 1)
        .map(localName)
        .join("."),
    ),
  );
  const uses = new Map<string, number>();
  for (const ending of endings.flat()) uses.set(ending, (uses.get(ending) ?? 0) + 1);
  const names = endings.map((own) => own.find((ending) => uses.get(ending) === 1) ?? own.at(-1) ?? "");
  // Only its prefix tells `g:title` from `title`.
  return names.map((name, at) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : (paths[at] ?? []).join(".").replaceAll(":", "."),
  );
};

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1) || name;
}

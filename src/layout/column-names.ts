import { fold } from "../values/fold.ts";

/** Every column gets a name of its own: its position when it has none, and a number when its name is taken. */
export function nameColumns(header: readonly string[], width = 0): string[] {
  const written = Array.from({ length: Math.max(width, header.length) }, (_, at) =>
    (header[at] ?? "").normalize().replace(/\s+/g, " ").trim(),
  );
  const [taken, met] = [new Set(written), new Set<string>()];
  return written.map((name, at) => {
    if (name && !met.has(name) && met.add(name)) return name;
    const base = name || String(at + 1);
    let unique = base;
    for (let copy = 2; taken.has(unique); copy++) unique = `${base} (${copy})`;
    taken.add(unique);
    return unique;
  });
}

/** The columns that `name` may mean. Case and accents matter only when they tell two apart. */
export function columnsNamed(columns: readonly string[], name: string): number[] {
  if (columns.includes(name)) return [columns.indexOf(name)];
  const wanted = fold(name);
  return columns.flatMap((column, at) => (fold(column) === wanted ? [at] : []));
}

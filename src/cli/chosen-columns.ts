/** Splits `--columns a,b`. A comma that is part of a column's name stays in it, and so do those in `price*1,2` and `round(x,2)`. */
export function chosenColumns(list: string | undefined, columns: string[]): string[] | undefined {
  if (list === undefined) return undefined;
  const pieces = list.split(",");
  const upTo = (end: number): string =>
    pieces
      .slice(0, end + 1)
      .join(",")
      .trim();
  const names: string[] = [];
  while (pieces.length > 0) {
    let end = Math.max(
      0,
      pieces.findLastIndex((_, last) => columns.includes(upTo(last))),
    );
    const goesOn = (): boolean =>
      isUnclosed(upTo(end), columns) || splitsNumber(upTo(end), pieces[end + 1] ?? "", columns);
    while (end + 1 < pieces.length && goesOn()) end++;
    names.push(upTo(end));
    pieces.splice(0, end + 1);
  }
  return names.filter(Boolean);
}

function splitsNumber(before: string, after: string, columns: string[]): boolean {
  const isColumn = [before, after].some((text) => columns.includes(text.trim()));
  return !isColumn && /[-+*/(]\s*\d+$/.test(before) && /^\d+(?![\p{L}\d])/u.test(after);
}

function isUnclosed(text: string, columns: string[]): boolean {
  return !columns.includes(text) && text.split(/[([]/).length > text.split(/[)\]]/).length;
}

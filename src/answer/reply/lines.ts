/** One line of a reply. Its marker and its number are blanked out of `text`. */
export interface Line {
  start: number;
  text: string;
  /** How far a list's item or a table's row is indented; -1 for any other line. */
  depth: number;
  isHeader: boolean;
  /** Of a table's row: the names of its cells. */
  header?: string[];
  /** The items or rows that it leads in to. */
  listed: Line[];
}

const MARKER = /^( *)(#+ +)?([-*•+–] +)?(?:\*\*)?(\d{1,3}[.)](?=[ *]))?/;
const RULE = /^[-|:\s]+$/;
const NUMBERS_ROWS = /^\W*(#|rank|rang)\W*$/i;

export function replyLines(reply: string): Line[] {
  const written = [...reply.matchAll(/.+/g)].filter(([text]) => text.trim());
  let leading: Line[] = [];
  return written.flatMap(({ 0: whole, index: start }, at) => {
    if (RULE.test(whole)) return [];
    const [marker = "", indent = "", heading, bullet, number] = MARKER.exec(whole) ?? [];
    const isHeader = whole.includes("|") && RULE.test(written[at + 1]?.[0] ?? "");
    const isRow = !isHeader && whole.includes("|") && (leading.at(-1)?.isHeader || whole.trimStart().startsWith("|"));
    const header = isRow ? (leading.find((one) => one.isHeader)?.text.split("|") ?? []) : undefined;
    const skipped = NUMBERS_ROWS.test(header?.[1] ?? "") ? /\d+/ : marker;
    const isItem = isRow || bullet || (number && !heading);
    const text = whole.replace(skipped, (match) => " ".repeat(match.length));
    const line: Line = { start, text, depth: isItem ? indent.length : -1, isHeader, header, listed: [] };
    if (isItem) for (const lead of leading) lead.listed.push(line);
    else leading = isHeader ? [...leading.filter(({ listed }) => listed.length === 0).slice(-1), line] : [line];
    return line;
  });
}

import type { Block, Fields, Headline, Sentence, TableBlock } from "../../../answer/render/blocks.ts";
import { printable } from "../../../text/printable.ts";
import type { View } from "../view.ts";

/** Such as `1 200,50 €`, or the dash of a figure that has no value. */
const FIGURE = /^([-+]?[$€£]?\d[\d\s.,]*[^\d\s]{0,3}|—)?$/;
const LONG_CELL = 32;

export function drawView({ heading, blocks, footer }: View): HTMLElement {
  return element("main", "", [
    element("h1", "", [heading]),
    ...blocks.map(drawBlock),
    element("footer", "", footer.map(drawSentence)),
  ]);
}

export function drawText(text: string, isError: boolean): HTMLElement {
  return element(
    "main",
    "",
    text
      .split("\n")
      .map((line) =>
        drawSentence({ kind: "sentence", tone: isError ? "alert" : "plain", text: line.replaceAll("\t", "  ") }),
      ),
  );
}

function drawBlock(block: Block): HTMLElement {
  switch (block.kind) {
    case "sentence":
      return drawSentence(block);
    case "figure":
      return drawFigure(block);
    case "fields":
      return drawFields(block);
    case "table":
      return drawTable(block);
  }
}

function drawSentence({ tone, text }: Sentence): HTMLElement {
  return element("p", tone, [text.trim()]);
}

function drawFigure({ label, value, basis }: Headline): HTMLElement {
  return element("figure", "", [
    element("figcaption", "", [label]),
    element("strong", "", [value]),
    element("small", "", basis ? [`(${basis})`] : []),
  ]);
}

function drawFields({ code, fields }: Fields): HTMLElement {
  const pairs = fields.flatMap(([name, cell]) => [element("dt", "", [name]), element("dd", "", [cell])]);
  return element("section", "", [element("h2", "", [`SKU ${code}`]), element("dl", "", pairs)]);
}

function drawTable({ header, bars, problems, ...block }: TableBlock): HTMLElement {
  const rows = [...block.rows];
  const looks = header.map((_, at) => lookOf(rows.map((row) => row[at] ?? "")));
  const drawRow = (tag: "th" | "td", row: string[], bar: HTMLElement[]): HTMLElement => {
    const cells = row.map((cell, at) => element(tag, looks[at] ?? "", [cell]));
    if (bars) cells.splice(bars.column + 1, 0, element("td", "bar", bar));
    return element("tr", "", cells);
  };
  const body = rows.map((row, at) => drawRow("td", row, bars ? [drawBar(bars.spans[at] ?? [0, 0])] : []));
  for (const [at, row] of body.entries()) row.classList.toggle("flagged", !!problems?.[at]);
  const table = element("table", "", [element("thead", "", [drawRow("th", header, [])]), element("tbody", "", body)]);
  const scroller = element("div", "scroller", [table]);
  // So that it can be scrolled from the keyboard.
  scroller.tabIndex = 0;
  return scroller;
}

function lookOf(cells: string[]): string {
  if (cells.every((cell) => FIGURE.test(cell))) return "figures";
  return cells.some((cell) => cell.length > LONG_CELL) ? "prose" : "";
}

function drawBar([start, end]: [number, number]): HTMLElement {
  const bar = element("div", "", []);
  bar.style.marginLeft = `${100 * start}%`;
  bar.style.width = `${100 * (end - start)}%`;
  return bar;
}

/** The one way in which anything reaches the page. `append` makes a text node of a string, so a cell is never markup. */
function element(tag: string, className: string, children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.map((child) => (typeof child === "string" ? printable(child) : child)));
  return made;
}

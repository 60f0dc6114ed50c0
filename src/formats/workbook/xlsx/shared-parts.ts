import { getFormatFromId } from "numfmt";
import { cellText, elementsOf, readPart, sectionOf } from "../part.ts";

/** What the cells of every sheet point to, by number. */
export interface SharedParts {
  strings: string[];
  /** The number format of each cell style. */
  formats: (string | undefined)[];
}

const LAST_BUILT_IN_FORMAT = 81;

export function readSharedParts(strings: Buffer | undefined, styles: Buffer | undefined): SharedParts {
  return { strings: readStrings(strings), formats: readFormats(styles) };
}

function readStrings(xml: Buffer | undefined): string[] {
  const strings: string[] = [];
  let text = "";
  let inText = false;
  // A Japanese text may carry its pronunciation, which is not shown.
  let inPronunciation = false;
  readPart(xml, {
    open(name) {
      inPronunciation ||= name === "rPh";
      inText = name === "t" && !inPronunciation;
    },
    text(piece) {
      if (inText) text += piece;
    },
    close(name) {
      inText = false;
      if (name === "rPh") inPronunciation = false;
      if (name !== "si") return;
      strings.push(cellText(text));
      text = "";
    },
  });
  return strings;
}

function readFormats(xml: Buffer | undefined): (string | undefined)[] {
  const custom = elementsOf(xml && sectionOf(xml, "numFmts"), "numFmt");
  const codes = new Map(custom.map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return elementsOf(xml && sectionOf(xml, "cellXfs"), "xf").map(
    ({ numFmtId = "0" }) => codes.get(numFmtId) ?? builtInFormat(Number(numFmtId)),
  );
}

/** Excel shows its currency formats in the reader's own currency, so the file does not say which is meant. */
function builtInFormat(id: number): string | undefined {
  return id <= LAST_BUILT_IN_FORMAT ? getFormatFromId(id)?.replace(/"\$"|\\?\$/g, "") : undefined;
}

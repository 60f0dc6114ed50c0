import { decodeHTMLStrict } from "entities/decode";
import { SaxesParser } from "saxes";
import { LIMITS } from "../../limits.ts";
import { pastLimit, unreadable } from "../fault.ts";
import { countLineEnds } from "../line-blocks.ts";
import type { TextFile } from "../text-file.ts";

export interface XmlListener {
  open(name: string, attributes: Record<string, string>, line: number): void;
  /** `text` is the element's own, trimmed. */
  close(text: string): void;
}

const HTML_TAG = /^([abipu]|em|strong|span|font|su[bp]|br|div|[ou]l|li|h[1-6]|img|table)$/i;

/** Streams XML to `listener`. The library checks the grammar, and has no means to load or expand a declared entity. */
export function streamXml(listener: XmlListener, file: TextFile): { write(text: string): void; end(): void } {
  const parser = new SaxesParser();
  /** The text so far of each open element. */
  const texts: string[] = [];
  /** How many of the open elements are markup within a text, as in `Very <b>strong</b> glue`. */
  let inline = 0;
  let root: string | undefined;
  let blankLines = 0;
  let started = false;
  let ended = false;
  // Faults are placed at the last tag: after a bare `&`, the parser reads far on before it objects.
  let line = 1;
  let lastEventAt = 0;
  let written = 0;

  function addText(text: string): void {
    lastEventAt = written;
    const earlier = texts[texts.length - 1];
    if (earlier === undefined) return;
    const whole = earlier ? earlier + text : text.trimStart();
    if (whole.length > 2 * LIMITS.cellBytes) throw pastLimit({ kind: "cellTooLarge" }, line);
    texts[texts.length - 1] = whole;
  }

  parser.ENTITIES = standardEntities((name) => unreadable({ kind: "xmlEntity", name }, parser.line + blankLines));
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    root ??= name;
    line = parser.line + blankLines;
    lastEventAt = written;
    if (texts.length + inline >= LIMITS.jsonDepth) throw pastLimit({ kind: "nestedTooDeep" }, line);
    if (inline > 0 || (texts[texts.length - 1] && HTML_TAG.test(name))) {
      inline++;
      if (/^(br|p|li|div)$/i.test(name)) addText(" ");
    } else {
      texts.push("");
      listener.open(name, attributes, line);
    }
  });
  parser.on("closetag", () => {
    if (inline > 0) inline--;
    else listener.close(texts.pop()?.trimEnd() ?? "");
  });
  parser.on("error", ({ message }) => {
    // Shops let control characters from their database through, and these harm no cell.
    if (message.endsWith("disallowed character.")) return;
    const cutShort = ended && !file.end().includes(`</${root}`);
    throw unreadable({ kind: cutShort ? "xmlCutShort" : "invalidXml" }, line);
  });

  return {
    write(text) {
      // Several characters of escape can stand for one byte.
      if (written - lastEventAt > 10 * LIMITS.cellBytes) throw pastLimit({ kind: "cellTooLarge" }, line);
      written += text.length;
      // Scripts print blank lines before `<?xml`, where the standard allows none.
      const content = started ? text : text.trimStart();
      if (!started) blankLines = countLineEnds(text.slice(0, text.length - content.length));
      started = true;
      parser.write(content);
    },
    end() {
      ended = true;
      parser.close();
    },
  };
}

/** XML's five entities, and those of HTML, such as `&eacute;`, which feeds use without declaring them. */
function standardEntities(refusal: (name: string) => Error): Record<string, string> {
  return new Proxy<Record<string, string>>(
    {},
    {
      get(_, name: string) {
        if (!/^[\w.-]{1,60}$/.test(name)) return undefined;
        const text = decodeHTMLStrict(`&${name};`);
        if (text === `&${name};`) throw refusal(name);
        return text;
      },
    },
  );
}

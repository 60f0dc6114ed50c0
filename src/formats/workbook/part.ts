import { StringDecoder } from "node:string_decoder";
import { SaxesParser } from "saxes";
import { localName } from "../tree/column-names.ts";

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefix, which some programs write and others do not. */
export interface PartListener {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const CHUNK_BYTES = 64 * 1024;

/** Streams one XML part of the archive to `listener`, and pauses after each chunk with the fraction that is done. */
export function* streamPart(xml: Buffer, listener: PartListener): Generator<number> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  parser.on("opentag", ({ name, attributes }) => listener.open(localName(name), attributes));
  parser.on("closetag", ({ name }) => listener.close?.(localName(name)));
  if (listener.text) {
    parser.on("text", listener.text);
    parser.on("cdata", listener.text);
  }
  parser.on("error", (error) => {
    // Some programs let control characters through, and these harm no cell.
    if (!error.message.endsWith("disallowed character.")) throw error;
  });
  const decoder = new StringDecoder(xml[0] === 0xff ? "utf16le" : "utf8");
  for (let at = 0; at < xml.length; at += CHUNK_BYTES) {
    parser.write(decoder.write(xml.subarray(at, at + CHUNK_BYTES)));
    yield at / xml.length;
  }
  parser.close();
}

export function readPart(xml: Buffer | undefined, listener: PartListener): void {
  if (xml) Array.from(streamPart(xml, listener));
}

/** The attributes of each element of that name. */
export function elementsOf(xml: Buffer | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  readPart(xml, { open: (name, attributes) => void (name === wanted && found.push(attributes)) });
  return found;
}

/** One element of a sheet, such as its list of merges, found without parsing the rows around it. */
export function sectionOf(xml: Buffer, name: string): Buffer | undefined {
  const closing = xml.lastIndexOf(`${name}>`);
  const start = xml.lastIndexOf("<", closing);
  const [, qualified] = /^<\/((\w+:)?\w+)>$/.exec(xml.toString("latin1", start, closing + name.length + 1)) ?? [];
  if (closing === -1 || !qualified || localName(qualified) !== name) return undefined;
  return xml.subarray(xml.lastIndexOf(`<${qualified}`, start), closing + name.length + 1);
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
export function cellText(written: string): string {
  if (!/_x|\r/.test(written)) return written;
  return written
    .replace(/_x([\da-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\r\n?/g, "\n");
}

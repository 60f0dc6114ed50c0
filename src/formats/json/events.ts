import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { Fault } from "../../failure.ts";
import { LIMITS } from "../../limits.ts";
import { pastLimit } from "../fault.ts";
import type { TreeListener } from "../tree/records.ts";

export class JsonSyntaxError extends Error {
  readonly line: number;
  readonly cutShort: boolean;

  constructor(line: number, cutShort: boolean) {
    super("Invalid JSON");
    this.line = line;
    this.cutShort = cutShort;
  }
}

export interface JsonStream {
  write(text: string): void;
  isBetweenDocuments(): boolean;
  end(): void;
}

/** Keeps numbers as they are spelled: a double would turn `12.50` into `12.5` and round long barcodes. */
class SpellingTokenizer extends Tokenizer {
  protected override parseNumber(spelling: string): number {
    return spelling as unknown as number;
  }
}

// With no buffer, a string is decoded piece by piece, which is slower and drops a U+FEFF inside it.
const TOKENIZING = { separator: "\n", stringBufferSize: 4096 };
// The grammar builds each object and throws it away, which is cheapest when every key is the same.
const ANY_STRING = { token: TokenType.STRING, value: "key" } as const;

/** Streams JSON to `listener`, repeated keys included. The library checks the grammar. */
export function streamJson(listener: TreeListener, { firstLine = 1, severalDocuments = false } = {}): JsonStream {
  const tokenizer = new SpellingTokenizer(TOKENIZING);
  const grammar = new TokenParser({ paths: [], keepStack: false, separator: severalDocuments ? "" : undefined });
  const insideArray: boolean[] = [];
  let line = firstLine;
  let key: string | undefined;
  let keyLine = line;
  let sinceLastToken = 0;

  grammar.onValue = () => {};
  tokenizer.onToken = (info) => {
    const { token } = info;
    sinceLastToken = 0;
    if (token === TokenType.SEPARATOR) return void line++;
    grammar.write(token === TokenType.STRING ? ANY_STRING : info);
    if (token === TokenType.COMMA || token === TokenType.COLON) return;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      insideArray.pop();
      return listener.close();
    }
    if (key === undefined && insideArray.at(-1) === false) {
      key = String(info.value);
      keyLine = line;
      return;
    }
    const startLine = key === undefined ? line : keyLine;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
      const isArray = token === TokenType.LEFT_BRACKET;
      if (insideArray.push(isArray) > LIMITS.jsonDepth) throw pastLimit({ kind: "nestedTooDeep" }, line);
      listener.open(key, isArray ? "array" : "object", startLine);
    } else {
      listener.value(key, String(info.value ?? ""), token === TokenType.NUMBER, startLine);
    }
    key = undefined;
  };

  const guarded = (step: () => void, atEnd: boolean): void => {
    try {
      step();
    } catch (error) {
      throw error instanceof Fault ? error : new JsonSyntaxError(line, atEnd);
    }
  };
  return {
    write(text) {
      // Six characters of escape can stand for one byte.
      if (sinceLastToken > 6 * LIMITS.cellBytes) throw pastLimit({ kind: "cellTooLarge" }, line);
      sinceLastToken += text.length;
      guarded(() => tokenizer.write(text), false);
    },
    isBetweenDocuments: () => insideArray.length === 0,
    end() {
      guarded(() => tokenizer.end(), true);
      if (insideArray.length > 0) throw new JsonSyntaxError(line, true);
    },
  };
}

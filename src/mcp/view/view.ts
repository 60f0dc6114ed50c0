import type { Block, Sentence } from "../../answer/render/blocks.ts";

/** In a result's `_meta`, which clients keep from the model. */
export const VIEW_KEY = "skuproof/view";

/** What the server sends the page. */
export interface View {
  lang: string;
  /** What ran, in words. */
  heading: string;
  blocks: Block[];
  /** The sources, and who wrote this. */
  footer: Sentence[];
}

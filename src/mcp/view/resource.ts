import { readFileSync } from "node:fs";

const PAGE = {
  uri: "ui://skuproof/answer.html",
  mimeType: "text/html;profile=mcp-app",
  // It names no domain, so the client lets it reach none.
  _meta: { ui: { prefersBorder: true } },
};

export const VIEW_RESOURCE = { ...PAGE, name: "answer", description: "Draws a result for the user." };

/** The build makes this file from `page/`. */
export function readViewPage(): typeof PAGE & { text: string } {
  return { ...PAGE, text: readFileSync(new URL("./view.html", import.meta.url), "utf8") };
}

import { readFileSync } from "node:fs";

/** A bundler plugin that writes its script and a style sheet as one page. */
export function singlePage(fileName, styleSheet) {
  return {
    name: "single-page",
    generateBundle(_, bundle) {
      const [[scriptName, { code }]] = Object.entries(bundle);
      const style = readFileSync(styleSheet, "utf8").replace(/\s+/g, " ");
      delete bundle[scriptName];
      const source = `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>skuproof</title>
<style>${style}</style>
</head>
<body><script>${code}</script></body>
</html>
`;
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}

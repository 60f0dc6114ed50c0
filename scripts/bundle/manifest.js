import { readFileSync } from "node:fs";

const project = JSON.parse(readFileSync("package.json", "utf8"));

/** Claude Desktop fills these in when it starts the server. */
const placeholder = (name) => `\${${name}}`;
const answerTo = (field) => placeholder(`user_config.${field}`);

/** With no default, a field that is left empty would reach the server as its placeholder. */
const optional = (title, description) => ({ type: "string", title, description, default: "" });

export const manifest = {
  manifest_version: "0.3",
  name: project.name,
  version: project.version,
  description: project.description,
  author: { name: project.name },
  license: project.license,
  keywords: project.keywords,
  server: {
    type: "node",
    entry_point: "server/main.js",
    mcp_config: {
      command: "node",
      args: [`${placeholder("__dirname")}/server/main.js`, answerTo("files")],
      env: {
        SKUPROOF_HIDE: answerTo("hide"),
        SKUPROOF_KEY: answerTo("key"),
        SKUPROOF_SHEET: answerTo("sheet"),
        SKUPROOF_LANG: answerTo("lang"),
        SKUPROOF_VIEW: answerTo("view"),
      },
    },
  },
  tools_generated: true,
  user_config: {
    files: {
      type: "file",
      title: "Catalogue",
      description: "A workbook, or a CSV, JSON or XML file. With several, choose the list of products first.",
      multiple: true,
      required: true,
    },
    hide: optional("Columns to hide", "Claude never sees these. Separate their names with commas: cost, margin."),
    key: optional("Column of product codes", "Leave it empty, unless the wrong column is taken."),
    sheet: optional("Sheet", "Leave it empty, unless the wrong sheet is read."),
    lang: optional("Language", "fr or en. Set it, since the client may not pass on the system's language."),
    view: {
      type: "boolean",
      title: "Draw the results",
      description: "Turn it off if Claude points to a table that you cannot see.",
      default: true,
    },
  },
  compatibility: { runtimes: { node: ">=20.19.0" } },
};

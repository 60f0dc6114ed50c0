// What Claude Desktop starts: `skuproof serve`, with the answers to the bundle's form in place of options.
import { run } from "../../src/cli/commands/serve.ts";
import { messagesFor, systemLanguage } from "../../src/messages/index.ts";

const { SKUPROOF_HIDE, SKUPROOF_KEY, SKUPROOF_SHEET, SKUPROOF_LANG, SKUPROOF_VIEW } = process.env;
const given = (answer = ""): string[] => (answer.trim() ? [answer.trim()] : []);
const language = SKUPROOF_LANG?.trim().toLowerCase();

void run({
  operands: [],
  flags: {
    catalog: process.argv.slice(2),
    hide: given(SKUPROOF_HIDE),
    key: given(SKUPROOF_KEY),
    sheet: given(SKUPROOF_SHEET),
    noView: SKUPROOF_VIEW === "false",
  },
  say: messagesFor(language === "fr" || language === "en" ? language : systemLanguage()),
});

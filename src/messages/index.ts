import * as agent from "./agent.ts";
import * as answers from "./answers.ts";
import * as asking from "./asking.ts";
import * as caveats from "./caveats.ts";
import * as checks from "./checks.ts";
import * as commands from "./commands.ts";
import * as diffs from "./diffs.ts";
import * as doctor from "./doctor.ts";
import * as exported from "./exports.ts";
import * as formats from "./formats.ts";
import * as layout from "./layout.ts";
import * as queries from "./queries.ts";
import * as replies from "./replies.ts";
import * as reports from "./reports.ts";
import * as store from "./store.ts";
import * as view from "./view.ts";

export type Language = "en" | "fr";

export type Messages = ReturnType<typeof gathered>;

const MESSAGES = { en: gathered("en"), fr: gathered("fr") };

function gathered(lang: Language) {
  // In each file, the French messages have the type of the English ones, so neither can lack one.
  const inLanguage = <Part>(part: Record<Language, Part>): Part => part[lang];
  return {
    lang,
    ...inLanguage(formats),
    ...inLanguage(layout),
    ...inLanguage(queries),
    ...inLanguage(store),
    ...inLanguage(answers),
    ...inLanguage(asking),
    ...inLanguage(caveats),
    ...inLanguage(checks),
    ...inLanguage(diffs),
    ...inLanguage(exported),
    ...inLanguage(reports),
    ...inLanguage(agent),
    ...inLanguage(replies),
    ...inLanguage(commands),
    ...inLanguage(doctor),
    ...inLanguage(view),
  };
}

export function messagesFor(language: Language): Messages {
  return language === "fr" ? MESSAGES.fr : MESSAGES.en;
}

export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows and macOS may set none of these. On Linux, Intl reads the same ones, and takes 10 ms to load.
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (process.platform === "linux" ? "" : Intl.DateTimeFormat().resolvedOptions().locale);
  return /^fr\b|^fr_/i.test(locale) ? "fr" : "en";
}

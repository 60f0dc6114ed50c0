import { LIMITS, MB } from "../limits.ts";
import { grouped } from "./grammar.ts";

export const en = {
  replyTooLarge: `The reply is over the limit of ${LIMITS.replyBytes / MB} MB. Check it in parts.`,
  tooManyClaims: `The reply is over the limit of ${grouped(LIMITS.replyClaims, ",")} numbers and stock statements. Check it in parts.`,
  sessionOptionUnsupported: (name: string) =>
    `The option "${name}" is not supported, because no session is saved. For follow-up questions, give query() an async iterable as its prompt.`,
  serverNameReserved: (name: string) => `mcpServers.${name} is the catalogue's own server. Give yours another name.`,
  replyNotText: "The reply must be a string.",
  replyOptionsNotText: "question must be a string, and allowed a list of strings.",
  /** `field` is the path of what does not fit, such as `0.results.1.rows`. */
  notResults: (field: string) =>
    `answers is not an answer of skuproof or a tool's structuredContent (at ${field}). Pass them as they were returned.`,
};

export const fr: typeof en = {
  replyTooLarge: `La réponse dépasse la limite de ${LIMITS.replyBytes / MB} Mo. Vérifiez-la par morceaux.`,
  tooManyClaims: `La réponse dépasse la limite de ${grouped(LIMITS.replyClaims, " ")} nombres et mentions de stock. Vérifiez-la par morceaux.`,
  sessionOptionUnsupported: (name) =>
    `L'option "${name}" n'est pas prise en charge, car aucune session n'est enregistrée. Pour poser d'autres questions, donnez à query() un itérable asynchrone comme prompt.`,
  serverNameReserved: (name) => `mcpServers.${name} est le serveur du catalogue. Donnez un autre nom au vôtre.`,
  replyNotText: "La réponse doit être une chaîne de caractères.",
  replyOptionsNotText: "question doit être une chaîne de caractères, et allowed une liste de chaînes.",
  notResults: (field) =>
    `answers n'est ni une réponse de skuproof ni le structuredContent d'un outil (voir ${field}). Passez-les tels quels.`,
};

/** For the system prompt of a model whose replies are checked. Under them, the check needs no grammar and no arithmetic. */
export const REPLY_RULES: string = [
  "When you write about the catalogue:",
  "1. Copy every code and figure exactly from a tool's result, with its unit or currency if it has one.",
  "2. Leave all arithmetic, counting and rounding to the tools. Never work out a figure yourself.",
  "3. Give each product its own sentence, list item or table row, and name it there first, by its code or its whole name.",
].join("\n");

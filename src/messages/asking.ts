import { quotedList } from "../text/printable.ts";
import { countEn, countFr } from "./grammar.ts";

// What an answer says of the model's part in it.

const LISTED_COLUMNS = 40;

const someOf = (columns: string[]): string =>
  columns.slice(0, LISTED_COLUMNS).join(", ") + (columns.length > LISTED_COLUMNS ? "… (skuproof inspect)" : ".");

export const en = {
  sentToModel: (rows: number, values: number) =>
    `sent to the model: ${countEn(rows, "row")}, ${countEn(values, "other value")}`,
  unverifiedComment: "Claude's comment, not verified:",
  notAnswered: (words: string[]) =>
    `Not answered: ${words.length > 0 ? quotedList(words) : "a part of the question"}. The model found no column for it.`,
  columnsAre: (columns: string[]) => `The catalogue's columns: ${someOf(columns)}`,
  ownNumbers: (numbers: string[]) =>
    `The model's own ${numbers.length > 1 ? "numbers" : "number"}, not in your question: ${numbers.join(", ")}.`,
  unproven: {
    "no-call":
      "Unproven: the model did not query the catalogue, so there is no answer. Rephrase, or use skuproof get or search.",
    "untyped-code":
      "Unproven: the model asked for a code that you did not type, and was refused. Ask again, or use skuproof get.",
    "bad-call": "Unproven: the model's last query was not valid, and was refused. Rephrase, or use skuproof search.",
  },
};

export const fr: typeof en = {
  sentToModel: (rows, values) =>
    `envoyé au modèle : ${countFr(rows, "ligne")}, ${countFr(values, "autre valeur", "autres valeurs")}`,
  unverifiedComment: "Commentaire de Claude, non vérifié :",
  notAnswered: (words) =>
    `Sans réponse : ${words.length > 0 ? quotedList(words) : "une partie de la question"}. Le modèle n'a trouvé aucune colonne pour cela.`,
  columnsAre: (columns) => `Colonnes du catalogue : ${someOf(columns)}`,
  ownNumbers: (numbers) =>
    `${numbers.length > 1 ? "Nombres propres au modèle, absents" : "Nombre propre au modèle, absent"} de votre question : ${numbers.join(", ")}.`,
  unproven: {
    "no-call":
      "Non prouvé : le modèle n'a pas interrogé le catalogue, il n'y a donc pas de réponse. Reformulez, ou utilisez skuproof get ou search.",
    "untyped-code":
      "Non prouvé : le modèle a demandé un code que vous n'avez pas saisi, et l'appel a été refusé. Redemandez, ou utilisez skuproof get.",
    "bad-call":
      "Non prouvé : la dernière requête du modèle était invalide, et a été refusée. Reformulez, ou utilisez skuproof search.",
  },
};

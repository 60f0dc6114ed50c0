import { quotedList } from "../text/printable.ts";
import { countEn, countFr } from "./grammar.ts";

// What only an MCP client is told: in a reply, or on the page that draws it.

export const en = {
  lookedUp: (codes: string) => `Look-up: ${codes}`,
  checked: (codes: string) => `Check: ${codes}`,
  readFromFile: "Read from the file by skuproof, not written by the model.",
  absentCut: (shown: number, count: number) =>
    `Only ${shown} of the ${count} absent codes are listed. Ask for fewer codes at a time.`,
  otherColumns: (count: number) => `${countEn(count, "more column")}: name those that you need in columns.`,
  cellsCut: (columns: string[]) =>
    `Long cells of ${quotedList(columns)} are cut, and have no HTML. Name a column in columns to get it whole.`,
  caveatsCut: (count: number) => `${countEn(count, "more caveat")} did not fit.`,
  settingNamesNoColumn:
    "The server is set to hide a column, or to use a column or a sheet, that the file does not have. Check the spelling in its settings (--hide, --key, --sheet); the server's log has the details.",
};

export const fr: typeof en = {
  lookedUp: (codes) => `Recherche : ${codes}`,
  checked: (codes) => `Vérification : ${codes}`,
  readFromFile: "Lu dans le fichier par skuproof, et non écrit par le modèle.",
  absentCut: (shown, count) =>
    `La liste ne donne que ${shown} des ${count} codes absents. Demandez moins de codes à la fois.`,
  otherColumns: (count) =>
    `${countFr(count, "autre colonne", "autres colonnes")} : nommez dans columns celles qu'il vous faut.`,
  cellsCut: (columns) =>
    `Les longues cellules de ${quotedList(columns)} sont coupées, et sans HTML. Nommez une colonne dans columns pour l'avoir entière.`,
  caveatsCut: (count) => `${countFr(count, "autre remarque omise", "autres remarques omises")}, faute de place.`,
  settingNamesNoColumn:
    "Le serveur doit masquer une colonne, ou utiliser une colonne ou une feuille, que le fichier n'a pas. Vérifiez l'orthographe dans ses réglages (--hide, --key, --sheet) ; son journal donne le détail.",
};

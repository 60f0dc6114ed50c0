import { LIMITS, MB } from "../limits.ts";
import { quoted } from "../text/printable.ts";
import { countEn, countFr, grouped } from "./grammar.ts";

const CAUSES: Record<string, [en: string, fr: string]> = {
  ENOENT: ["its folder does not exist", "son dossier n'existe pas"],
  EISDIR: ["it is a folder", "c'est un dossier"],
  ENOSPC: ["the disk is full", "le disque est plein"],
};
const DENIED = /^(EACCES|EPERM|EBUSY|EROFS)$/;

export const en = {
  sheetNames: { table: "Answer", notes: "Source" },
  written: (path: string) => `Written to ${path}`,
  sharedInExport: (columns: string[]) =>
    `Rows of one product share its ${columns.join(", ")}, which the file writes once. Such a value is counted once in a total, and is repeated on each row here.`,
  tooMuchTextForWorkbook: `The cells are past a workbook's limit of ${LIMITS.workbookTextBytes / MB} MB of text. Write a .csv file, or choose fewer --columns.`,
  outputIsReadOnly: (path: string) =>
    `${quoted(path)} is read-only, or is not a regular file. Give --output another name.`,
  csvOrWorkbook: "--csv and a workbook exclude each other. Leave out --csv, or give --output a .csv file.",
  outputIsInput: (path: string) => `${quoted(path)} is one of the files that are read. Give --output another name.`,
  cannotWrite: (path: string, code: string) =>
    `Cannot write ${quoted(path)}: ${DENIED.test(code) ? "no permission. If it is open, close it in Excel" : (CAUSES[code]?.[0] ?? code)}.`,
  tooLargeForWorkbook: (rows: number, columns: number) =>
    `${grouped(rows, ",")} rows of ${countEn(columns, "column")} are past a workbook's limit of ${grouped(LIMITS.workbookCells, ",")} cells. Write a .csv file, or choose fewer --columns.`,
  cellTooLongForWorkbook: (column: string, most: number) =>
    `A cell of ${quoted(column)} is past a workbook's limit of ${grouped(most, ",")} characters. Write a .csv file, or leave it out of --columns.`,
};

export const fr: typeof en = {
  sheetNames: { table: "Réponse", notes: "Source" },
  written: (path) => `Écrit dans ${path}`,
  sharedInExport: (columns) =>
    `Les lignes d'un même produit partagent ce que le fichier n'écrit qu'une fois : ${columns.join(", ")}. Une telle valeur compte une seule fois dans un total, et elle est répétée ici sur chaque ligne.`,
  tooMuchTextForWorkbook: `Les cellules dépassent la limite d'un classeur, ${LIMITS.workbookTextBytes / MB} Mo de texte. Écrivez un fichier .csv, ou choisissez moins de --columns.`,
  outputIsReadOnly: (path) =>
    `${quoted(path)} est en lecture seule, ou n'est pas un fichier ordinaire. Donnez un autre nom à --output.`,
  csvOrWorkbook: "--csv et un classeur s'excluent. Retirez --csv, ou donnez à --output un fichier .csv.",
  outputIsInput: (path) => `${quoted(path)} est l'un des fichiers lus. Donnez un autre nom à --output.`,
  cannotWrite: (path, code) =>
    `Impossible d'écrire ${quoted(path)} : ${DENIED.test(code) ? "écriture interdite. S'il est ouvert, fermez-le dans Excel" : (CAUSES[code]?.[1] ?? code)}.`,
  tooLargeForWorkbook: (rows, columns) =>
    `${grouped(rows, " ")} lignes de ${countFr(columns, "colonne")} dépassent la limite d'un classeur, ${grouped(LIMITS.workbookCells, " ")} cellules. Écrivez un fichier .csv, ou choisissez moins de --columns.`,
  cellTooLongForWorkbook: (column, most) =>
    `Une cellule de ${quoted(column)} dépasse la limite d'un classeur, ${grouped(most, " ")} caractères. Écrivez un fichier .csv, ou retirez-la de --columns.`,
};

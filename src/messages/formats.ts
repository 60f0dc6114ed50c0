import type { FormatFault } from "../formats/fault.ts";
import type { Damage, Table } from "../formats/table.ts";
import { LIMITS, MB } from "../limits.ts";
import { quoted, quotedList } from "../text/printable.ts";
import { grouped, type Wording } from "./grammar.ts";

interface FormatMessages {
  formatNames: Record<Table["format"], string>;
  formatFaults: Wording<FormatFault>;
  damage: Record<Damage, string>;
}

export const en: FormatMessages = {
  formatNames: { csv: "CSV", json: "JSON", jsonl: "JSON Lines", xml: "XML", workbook: "workbook" },
  formatFaults: {
    fileMissing: "no such file. Check its name and its folder; a catalogue is named with -c FILE.",
    noPermission:
      "no permission to read it. If it is open, close it in Excel. Otherwise change its permissions (on macOS, see Privacy & Security in System Settings), or use a copy.",
    fileLocked: "another program has locked it. If it is open, close it in Excel, then try again.",
    systemError: ({ cause }) => cause,
    isFolder: "this is a folder. Name a file inside it.",
    notAFile: "this is a pipe or a device. Save it to a file first.",
    keepsChanging: "the file keeps changing while it is read. Try again once it is saved.",
    emptyFile: "the file is empty. Export it again.",
    noVisibleSheet: "the visible sheets are empty. To read a hidden sheet, name it with --sheet.",
    unsupportedFormat: ({ format }) =>
      format === "zip"
        ? "this is a ZIP archive, which is not supported. Extract it, and name the file inside it."
        : "this is a SQLite database, which is not supported. Export the table as CSV.",
    binaryFile: "this is not text or a workbook. Export the catalogue as CSV, JSON, XML or XLSX.",
    webPage: "this is a web page with no table of products, perhaps a sign-in page. Download the file again.",
    unknownEncoding: ({ name }) => `Unknown encoding ${quoted(name)}. Try utf-8, utf-16le or windows-1252.`,
    quoteNeverClosed: "a quote is opened and never closed. Close it, or export the file again if it was cut short.",
    invalidJson:
      "this is not valid JSON. Mend that line (JSON allows no comment and no trailing comma), or export it again.",
    jsonCutShort: "the JSON stops before its end. The file was cut short: export it again.",
    notACatalogue: 'this JSON holds no products. Expected [{"sku": …}, …] or {"CODE": {…}, …}.',
    invalidXml:
      "this is not valid XML. Mend it here (close each tag, write & as &amp; and < as &lt;), or export it again.",
    xmlCutShort: "the XML stops before its end. The file was cut short: export it again.",
    xmlEntity: ({ name }) =>
      `the entity ${quoted(`&${name};`)} is not a standard one, and is never loaded. Write its text in its place.`,
    notAFeed: "this XML holds no products. Expected a repeated element, such as <item><id>…</id>…</item>.",
    passwordProtected: "the workbook is protected by a password. Save a copy without one.",
    brokenWorkbook: ({ cause }) =>
      `the workbook is damaged, cut short or not a workbook (${cause}). Save it again from your spreadsheet.`,
    parsingNeverEnds: "reading the workbook never ends: it is damaged. Save it again from your spreadsheet.",
    unknownSheet: ({ name, names }) => `nothing is named ${quoted(name)}. --sheet takes: ${quotedList(names)}.`,
    textFileTooLarge: `the file is over the limit of ${size(LIMITS.textFileBytes, "B")}. Split it.`,
    workbookTooLarge: `the workbook is over the limit of ${size(LIMITS.workbookBytes, "B")}. Export it as CSV.`,
    unzipsTooLarge: `the workbook is over the limit of ${size(LIMITS.unzippedBytes, "B")} once unzipped. Export it as CSV.`,
    sheetTooLarge: `a sheet is over the limit of ${size(LIMITS.sheetBytes, "B")} once unzipped. Export it as CSV.`,
    outOfMemory: "the file does not fit in memory. Export it as CSV.",
    tooManyColumns: `over the limit of ${grouped(LIMITS.columns, ",")} columns. Export fewer.`,
    nestedTooDeep: `nesting is over the limit of ${LIMITS.jsonDepth} levels. Export a flatter file.`,
    cellTooLarge: `a cell is over the limit of ${size(LIMITS.cellBytes, "B")}. Shorten it.`,
    rowTooLarge: `a row is over the limit of ${size(LIMITS.rowCharacters, "B")}. Shorten it.`,
    quoteOpenTooLong: `a quote is opened and never closed, or its cell is over the limit of ${size(LIMITS.cellBytes, "B")}. Close it, or shorten the cell.`,
  },
  damage: {
    "extra-cells": "the row has more cells than the header. Put quotes around a cell that holds the separator.",
    shifted: "the row's cells seem to have moved, and could show a hidden column. Check its separators.",
    quote: 'a quote inside a quoted cell is not doubled. Write it as "".',
    "open-quote": "a quote is opened and not closed on its row. Close it.",
    syntax: "the line is not valid JSON. Mend it.",
    "not-a-record": "the entry is not an object with fields. Mend it.",
  },
};

export const fr: FormatMessages = {
  formatNames: { csv: "CSV", json: "JSON", jsonl: "JSON Lines", xml: "XML", workbook: "classeur" },
  formatFaults: {
    fileMissing: "fichier introuvable. Vérifiez son nom et son dossier ; un catalogue s'indique avec -c FICHIER.",
    noPermission:
      "lecture interdite. S'il est ouvert, fermez-le dans Excel. Sinon, modifiez ses droits (sur macOS, voir Confidentialité et sécurité dans Réglages Système), ou utilisez une copie.",
    fileLocked: "un autre programme l'a verrouillé. S'il est ouvert, fermez-le dans Excel, puis réessayez.",
    systemError: ({ cause }) => cause,
    isFolder: "c'est un dossier. Indiquez un fichier qu'il contient.",
    notAFile: "c'est un tube ou un périphérique. Enregistrez-le d'abord dans un fichier.",
    keepsChanging: "le fichier change sans cesse pendant sa lecture. Réessayez une fois qu'il est enregistré.",
    emptyFile: "le fichier est vide. Refaites l'export.",
    noVisibleSheet: "les feuilles visibles sont vides. Pour lire une feuille masquée, nommez-la avec --sheet.",
    unsupportedFormat: ({ format }) =>
      format === "zip"
        ? "c'est une archive ZIP, format non pris en charge. Décompressez-la, et indiquez le fichier qu'elle contient."
        : "c'est une base SQLite, format non pris en charge. Exportez la table en CSV.",
    binaryFile: "ce n'est ni du texte ni un classeur. Exportez le catalogue en CSV, JSON, XML ou XLSX.",
    webPage:
      "c'est une page web sans tableau de produits, peut-être une page de connexion. Téléchargez à nouveau le fichier.",
    unknownEncoding: ({ name }) => `Encodage inconnu : ${quoted(name)}. Essayez utf-8, utf-16le ou windows-1252.`,
    quoteNeverClosed: "guillemet ouvert et jamais fermé. Fermez-le, ou refaites l'export si le fichier est tronqué.",
    invalidJson:
      "JSON invalide. Corrigez cette ligne (JSON n'admet ni commentaire ni virgule finale), ou refaites l'export.",
    jsonCutShort: "le JSON s'arrête avant sa fin. Le fichier est tronqué : refaites l'export.",
    notACatalogue: 'ce JSON ne contient aucun produit. Attendu : [{"sku": …}, …] ou {"CODE": {…}, …}.',
    invalidXml:
      "XML invalide. Corrigez-le ici (fermez chaque balise, écrivez &amp; pour & et &lt; pour <), ou refaites l'export.",
    xmlCutShort: "le XML s'arrête avant sa fin. Le fichier est tronqué : refaites l'export.",
    xmlEntity: ({ name }) =>
      `l'entité ${quoted(`&${name};`)} n'est pas standard, et n'est jamais chargée. Écrivez son texte à sa place.`,
    notAFeed: "ce XML ne contient aucun produit. Attendu : un élément répété, tel que <item><id>…</id>…</item>.",
    passwordProtected: "le classeur est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe.",
    brokenWorkbook: ({ cause }) =>
      `le classeur est abîmé, tronqué, ou n'en est pas un (${cause}). Réenregistrez-le depuis votre tableur.`,
    parsingNeverEnds: "la lecture du classeur ne finit pas : il est abîmé. Réenregistrez-le depuis votre tableur.",
    unknownSheet: ({ name, names }) => `rien ne s'appelle ${quoted(name)}. --sheet accepte : ${quotedList(names)}.`,
    textFileTooLarge: `le fichier dépasse la limite de ${size(LIMITS.textFileBytes, "o")}. Découpez-le.`,
    workbookTooLarge: `le classeur dépasse la limite de ${size(LIMITS.workbookBytes, "o")}. Exportez-le en CSV.`,
    unzipsTooLarge: `le classeur dépasse la limite de ${size(LIMITS.unzippedBytes, "o")} une fois décompressé. Exportez-le en CSV.`,
    sheetTooLarge: `une feuille dépasse la limite de ${size(LIMITS.sheetBytes, "o")} une fois décompressée. Exportez-la en CSV.`,
    outOfMemory: "le fichier ne tient pas en mémoire. Exportez-le en CSV.",
    tooManyColumns: `au-delà de la limite de ${grouped(LIMITS.columns, " ")} colonnes. Exportez-en moins.`,
    nestedTooDeep: `l'imbrication dépasse la limite de ${LIMITS.jsonDepth} niveaux. Exportez un fichier plus plat.`,
    cellTooLarge: `une cellule dépasse la limite de ${size(LIMITS.cellBytes, "o")}. Raccourcissez-la.`,
    rowTooLarge: `une ligne dépasse la limite de ${size(LIMITS.rowCharacters, "o")}. Raccourcissez-la.`,
    quoteOpenTooLong: `guillemet ouvert et jamais fermé, ou cellule au-delà de la limite de ${size(LIMITS.cellBytes, "o")}. Fermez-le, ou raccourcissez la cellule.`,
  },
  damage: {
    "extra-cells":
      "la ligne a plus de cellules que l'en-tête. Mettez entre guillemets la cellule qui contient le séparateur.",
    shifted: "les cellules semblent décalées, et pourraient montrer une colonne masquée. Vérifiez les séparateurs.",
    quote: 'un guillemet n\'est pas doublé dans une cellule entre guillemets. Écrivez-le "".',
    "open-quote": "un guillemet est ouvert sans être fermé sur sa ligne. Fermez-le.",
    syntax: "la ligne n'est pas du JSON valide. Corrigez-la.",
    "not-a-record": "l'entrée n'est pas un objet avec des champs. Corrigez-la.",
  },
};

/** `100 MB`, or `4 Go`. */
function size(bytes: number, byteSymbol: "B" | "o"): string {
  const megabytes = bytes / MB;
  return megabytes < 1024 ? `${megabytes} M${byteSymbol}` : `${megabytes / 1024} G${byteSymbol}`;
}

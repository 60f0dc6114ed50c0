import type { Difference } from "../compare/differences.ts";
import type { Problem } from "../query/problems/problem.ts";
import type { Group } from "../query/result.ts";
import { quoted, shorten } from "../text/printable.ts";
import type { Occurrences } from "../values/occurrences.ts";
import { countEn, countFr, linesOf } from "./grammar.ts";

// The words of `inspect` and `verify`.

const LONGEST_EXAMPLE = 40;

function figuresOf({ value, unit = "", values = [value ?? null], units = [unit] }: Group): string {
  return values.map((figure, at) => `${figure ?? "—"} ${units[at] ?? ""}`.trim()).join(", ");
}

/** How a problem's sentence ends: `, such as "A-1" (lines 3, 4)`. */
function whereIs(problem: Problem, word: "line" | "ligne", suchAs: string, colon: string): string {
  const { kind, count, lines, sheetRows, example, spellings } = problem;
  const cell = (text: string): string => quoted(shorten(text, LONGEST_EXAMPLE));
  // Where something is repeated, the lines are the example's, and the count is not of lines.
  const where = linesOf(kind.startsWith("repeated") ? { ...problem, count: lines.length } : problem, word);
  if (example === undefined) return ` (${where})`;
  const ways = spellings
    ?.map(
      (text, at) =>
        `${cell(text)} (${linesOf({ count: 1, lines: lines.slice(at, at + 1), sheetRows: sheetRows?.slice(at, at + 1) }, word)})`,
    )
    .join(" / ");
  return `${count > 1 ? suchAs : colon} ${ways ?? `${cell(example)} (${where})`}`;
}

export const en = {
  inspectLabels: {
    readAs: "read as",
    size: "size",
    key: "code column",
    name: "name",
    price: "price",
    stock: "stock",
    code: "other codes",
    decimalComma: "decimal comma",
    dmy: "day/month dates",
    mdy: "month/day dates",
    skipped: "not products",
    unread: "not read",
    repeated: "shared by rows",
    hidden: "hidden",
    guess: "note",
  },
  readAs: (format: string, encoding?: string, delimiter?: string, headerRow?: number) =>
    [
      format,
      encoding,
      delimiter && `separator ${delimiter === "\t" ? "tab" : quoted(delimiter)}`,
      headerRow === 0 ? "no header" : headerRow && `header on line ${headerRow}`,
    ]
      .filter(Boolean)
      .join(", "),
  tableSize: (rows: number, columns: number) => `${countEn(rows, "row")}, ${countEn(columns, "column")}`,
  someOf: (names: string[], total: number) =>
    names.join(", ") + (total > names.length ? ` and ${total - names.length} more` : ""),
  skippedRows: (reason: string, rows: Occurrences) => `${reason} (${linesOf(rows, "line")})`,
  noSuchColumn: "no column recognised",
  hiddenParts: (rows: number, columns: number) =>
    [rows > 0 && `${countEn(rows, "row")} (counted)`, columns > 0 && `${countEn(columns, "column")} (not shown)`]
      .filter(Boolean)
      .join(", "),
  sharedCells: (names: string) => `${names} (one cell stands for several rows)`,
  unreadSheets: (names: string) => `${names} (choose with --sheet)`,
  toMend: "To check in the file, worst first:",
  nothingToMend: "No problem found.",
  moreProblems: (count: number) => `and ${count} more: --json lists them all.`,
  problem: (problem: Problem) => {
    const column = quoted(problem.column ?? "");
    const some = (one: string, many?: string): string => countEn(problem.count, one, many);
    const where = whereIs(problem, "line", ", such as", ":");
    return {
      damaged: `${some("damaged row")}, left out of searches${where}. Look for a stray quote or separator; with --hide, for missing or moved cells too.`,
      "destroyed-barcode": `${some("code")} in ${column} destroyed by a spreadsheet${where}. The digits are lost: export again from the source, with that column as text.`,
      "invalid-barcode": `${some("barcode")} in ${column} with a wrong length or check digit${where}.`,
      "repeated-barcode": `${some("barcode")} in ${column} given to several products${where}.`,
      "repeated-code": `${some("repeated code")} in ${column}${where}. Keep one row, or give each its own code.`,
      "ambiguous-numbers": `Numbers in ${column} can be read in two ways${where}. Give the decimal mark with --decimal.`,
      "negative-stock": `${some("negative stock")} in ${column}${where}.`,
      "missing-price": `${some("row")} with no price${where}.`,
      "zero-price": `${some("row")} with a price of 0${where}.`,
      "not-a-number": `${some("cell")} in ${column} with no plain number, left out of sums${where}.`,
      "blank-code": `${some("row")} with no code in ${column}${where}.`,
      doubtful: `${some("possible total or heading", "possible totals or headings")}, counted among the products${where}.`,
      "short-barcode": `${some("barcode")} in ${column} that would be valid with a leading zero${where}. Export that column as text.`,
      undecodable: `${some("cell")} in ${column} with unreadable characters${where}. Try --encoding.`,
      "ambiguous-dates": `Dates in ${column} can be read day first or month first${where}. Say which with --dates.`,
      "not-a-date": `${some("cell")} in ${column} with no date, left out of comparisons${where}.`,
      "several-spellings": `${some("value")} in ${column} spelled in several ways${where}.`,
    }[problem.kind];
  },

  receiptHolds: (sameFile: boolean): string =>
    sameFile
      ? "The receipt holds: same file, same results."
      : "The receipt holds: the file has changed, but gives the same results.",
  receiptBroken: (sameFile: boolean): string =>
    sameFile
      ? "The receipt does not hold. The file is the same, so the receipt was edited:"
      : "The receipt no longer holds:",
  groupFigure: (group: Group) =>
    `${figuresOf(group)}${group.share ? `, ${group.share}%` : ""} (${countEn(group.count, "row")})`,
  readDifferently: (writer: string, version: string, rowsThen: number, rowsNow: number) =>
    `The file is the same, but skuproof ${version} reads it differently from ${writer}, which wrote the receipt${rowsThen === rowsNow ? "" : ` (${countEn(rowsThen, "product")} then, ${rowsNow} now)`}. See CHANGELOG.md.`,
  queryRan: "a result",
  difference: ({ kind, code = "", column, was = "", now }: Difference) =>
    ({
      cell: `${code}, ${column}: the receipt has ${quoted(was)}, the file ${quoted(now ?? "")}`,
      gone: `${code} is in the receipt's results, and not in the file's`,
      appeared: `${code} is in the file's results, and not in the receipt's`,
      total: `matching rows: the receipt has ${was}, the file ${now}`,
      figure: `${column ?? "result"}: the receipt has ${was}, the file ${now}`,
      order: `${code} no longer has its place in the order of ${column}`,
      damaged: `damaged rows left out: the receipt has ${was}, the file ${now}`,
      line: `${code} on line ${was} is not among the file's results`,
      edited: `the receipt's ${was} was edited${now === undefined ? "" : `, at ${quoted(now)}`}`,
    })[kind],
  receiptUnreadable: (path: string, cause: string) => `Unreadable receipt: ${path}: ${cause}`,
  receiptMissing: "no such file. Save one with --json > receipt.json.",
  receiptNotJson: "this is not JSON. Save one with --json > receipt.json.",
  notAReceipt: (field: string) =>
    `This is not a receipt: ${quoted(field)} is missing or wrong. A receipt is the --json output of ask, get, search or check.`,
  receiptProvesNothing: "This receipt records a failed or unproven answer, so there is nothing to verify.",
  receiptTooNew: (version: number) => `This receipt has format ${version}, which needs a newer skuproof.`,
};

export const fr: typeof en = {
  inspectLabels: {
    readAs: "lu comme",
    size: "taille",
    key: "colonne des codes",
    name: "libellé",
    price: "prix",
    stock: "stock",
    code: "autres codes",
    decimalComma: "virgule décimale",
    dmy: "dates jour/mois",
    mdy: "dates mois/jour",
    skipped: "hors produits",
    unread: "non lu",
    repeated: "en commun",
    hidden: "masqué",
    guess: "à noter",
  },
  readAs: (format, encoding, delimiter, headerRow) =>
    [
      format,
      encoding,
      delimiter && `séparateur ${delimiter === "\t" ? "tabulation" : quoted(delimiter)}`,
      headerRow === 0 ? "sans en-tête" : headerRow && `en-tête en ligne ${headerRow}`,
    ]
      .filter(Boolean)
      .join(", "),
  tableSize: (rows, columns) => `${countFr(rows, "ligne")}, ${countFr(columns, "colonne")}`,
  someOf: (names, total) =>
    names.join(", ") + (total > names.length ? ` et ${countFr(total - names.length, "autre")}` : ""),
  skippedRows: (reason, rows) => `${reason} (${linesOf(rows, "ligne")})`,
  noSuchColumn: "aucune colonne reconnue",
  hiddenParts: (rows, columns) =>
    [
      rows > 0 && `${countFr(rows, "ligne")} (dans les calculs)`,
      columns > 0 && `${countFr(columns, "colonne")} (hors affichage)`,
    ]
      .filter(Boolean)
      .join(", "),
  sharedCells: (names) => `${names} (une cellule vaut pour plusieurs lignes)`,
  unreadSheets: (names) => `${names} (à choisir avec --sheet)`,
  toMend: "À vérifier dans le fichier, le plus grave d'abord :",
  nothingToMend: "Aucun problème trouvé.",
  moreProblems: (count) => `et ${countFr(count, "autre")} : --json donne la liste entière.`,
  problem: (problem) => {
    const column = quoted(problem.column ?? "");
    const some = (one: string, many?: string): string => countFr(problem.count, one, many);
    const where = whereIs(problem, "ligne", ", par exemple", " :");
    return {
      damaged: `${some("ligne abîmée", "lignes abîmées")}, hors des recherches${where}. Cherchez un guillemet ou un séparateur en trop ; avec --hide, aussi des cellules manquantes ou décalées.`,
      "destroyed-barcode": `${some("code détruit", "codes détruits")} par un tableur dans ${column}${where}. Les chiffres sont perdus : refaites l'export depuis la source, avec cette colonne en texte.`,
      "invalid-barcode": `${some("code-barres", "codes-barres")} de ${column} dont la longueur ou la clé de contrôle est fausse${where}.`,
      "repeated-barcode": `${some("code-barres commun", "codes-barres communs")} à plusieurs produits dans ${column}${where}.`,
      "repeated-code": `${some("code répété", "codes répétés")} dans ${column}${where}. Gardez une seule ligne, ou donnez à chacune son code.`,
      "ambiguous-numbers": `Les nombres de ${column} se lisent de deux façons${where}. Indiquez le séparateur décimal avec --decimal.`,
      "negative-stock": `${some("stock négatif", "stocks négatifs")} dans ${column}${where}.`,
      "missing-price": `${some("ligne")} sans prix${where}.`,
      "zero-price": `${some("ligne")} avec un prix de 0${where}.`,
      "not-a-number": `${some("cellule")} de ${column} sans nombre lisible, hors des sommes${where}.`,
      "blank-code": `${some("ligne")} sans code dans ${column}${where}.`,
      doubtful: `${some("total ou titre possible, compté", "totaux ou titres possibles, comptés")} parmi les produits${where}.`,
      "short-barcode": `${some("code-barres", "codes-barres")} de ${column} qu'un zéro initial rendrait ${problem.count > 1 ? "valides" : "valide"}${where}. Exportez cette colonne en texte.`,
      undecodable: `${some("cellule")} de ${column} avec des caractères illisibles${where}. Essayez --encoding.`,
      "ambiguous-dates": `Les dates de ${column} se lisent jour ou mois en premier${where}. Précisez avec --dates.`,
      "not-a-date": `${some("cellule")} de ${column} sans date, hors des comparaisons${where}.`,
      "several-spellings": `${some("valeur écrite", "valeurs écrites")} de plusieurs façons dans ${column}${where}.`,
    }[problem.kind];
  },

  receiptHolds: (sameFile) =>
    sameFile
      ? "Le reçu tient : même fichier, mêmes résultats."
      : "Le reçu tient : le fichier a changé, mais donne les mêmes résultats.",
  receiptBroken: (sameFile) =>
    sameFile
      ? "Le reçu ne tient pas. Le fichier est le même, c'est donc le reçu qui a été modifié :"
      : "Le reçu ne tient plus :",
  groupFigure: (group) =>
    `${figuresOf(group)}${group.share ? `, ${group.share}%` : ""} (${countFr(group.count, "ligne")})`,
  readDifferently: (writer, version, rowsThen, rowsNow) =>
    `Le fichier est le même, mais skuproof ${version} le lit autrement que ${writer}, qui a écrit le reçu${rowsThen === rowsNow ? "" : ` (${countFr(rowsThen, "produit")} alors, ${rowsNow} aujourd'hui)`}. Voir CHANGELOG.md.`,
  queryRan: "un résultat",
  difference: ({ kind, code = "", column, was = "", now }) =>
    ({
      cell: `${code}, ${column} : le reçu donne ${quoted(was)}, le fichier ${quoted(now ?? "")}`,
      gone: `${code} est dans les résultats du reçu, pas dans ceux du fichier`,
      appeared: `${code} est dans les résultats du fichier, pas dans ceux du reçu`,
      total: `lignes trouvées : le reçu donne ${was}, le fichier ${now}`,
      figure: `${column ?? "résultat"} : le reçu donne ${was}, le fichier ${now}`,
      order: `${code} n'a plus sa place dans l'ordre de ${column}`,
      damaged: `lignes abîmées écartées : le reçu donne ${was}, le fichier ${now}`,
      line: `${code} en ligne ${was} n'est pas dans les résultats du fichier`,
      edited: `le champ ${was} du reçu a été modifié${now === undefined ? "" : `, à ${quoted(now)}`}`,
    })[kind],
  receiptUnreadable: (path, cause) => `Reçu illisible : ${path} : ${cause}`,
  receiptMissing: "fichier introuvable. Enregistrez un reçu avec --json > recu.json.",
  receiptNotJson: "ce n'est pas du JSON. Enregistrez un reçu avec --json > recu.json.",
  notAReceipt: (field) =>
    `Ce n'est pas un reçu : ${quoted(field)} manque ou est invalide. Un reçu est la sortie --json de ask, get, search ou check.`,
  receiptProvesNothing: "Ce reçu est celui d'un échec ou d'une réponse non prouvée : il n'y a rien à vérifier.",
  receiptTooNew: (version) => `Ce reçu est au format ${version}, qui demande un skuproof plus récent.`,
};

import type { Operator } from "../query/names.ts";
import type { Aggregate } from "../query/query.ts";
import { quoted, quotedList } from "../text/printable.ts";
import { countEn, countFr } from "./grammar.ts";

type OperatorWords = Partial<Record<Operator, string>>;

const FIGURES_EN = {
  count: "count",
  sum: "sum",
  avg: "average",
  min: "minimum",
  max: "maximum",
  distinct: "different values",
};
const FIGURES_FR = {
  count: "nombre",
  sum: "somme",
  avg: "moyenne",
  min: "minimum",
  max: "maximum",
  distinct: "valeurs distinctes",
};
const ACCENTED = new Map(
  [
    "libellé",
    "désignation",
    "référence",
    "catégorie",
    "quantité",
    "unité",
    "matière",
    "dépôt",
    "modèle",
    "diamètre",
  ].map((name) => [name.replace(/[éè]/g, "e").replace("ô", "o"), name]),
);

const figureEn = ({ fn, column }: Aggregate): string => FIGURES_EN[fn] + (column === undefined ? "" : ` of ${column}`);
const figureFr = ({ fn, column }: Aggregate): string => FIGURES_FR[fn] + (column === undefined ? "" : ` de ${column}`);
const countsRowsOnly = (figures: Aggregate[]): boolean => figures.every(({ column }) => column === undefined);

const LISTED_SHEETS = 3;
const firstSheets = (names: string[], and: string, more: string): string =>
  quotedList(names.slice(0, LISTED_SHEETS)) +
  (names.length > LISTED_SHEETS ? ` ${and} ${names.length - LISTED_SHEETS} ${more}` : "");

export const en = {
  call: (tool: string, input: string) => `call ${tool} ${input}`,
  addedCall: (input: string) => `also in the question, looked up by skuproof ${input}`,
  queryIs: (words: string) => `Query: ${words}`,
  notInTotalAbove: "Not in the total above:",
  stepIs: (words: string, rows: number) => `Step: ${words} (${countEn(rows, "row")})`,
  repeatWith: (command: string) => `repeat with: ${command}`,
  rowsMatching: (words: string | undefined, tests: string[]) => {
    const conditions = [
      ...(words ? [`with the words ${words}`] : []),
      ...(tests.length > 0 ? [`where ${tests.join(" and ")}`] : []),
    ];
    return conditions.length > 0 ? `rows ${conditions.join(", ")}` : "all rows";
  },
  /** An operator that is not here is printed as it is typed. */
  operators: { "~": "contains", "!~": "does not contain" } as OperatorWords,
  listOperators: { "=": "is one", "!=": "is none", "~": "contains one", "!~": "contains none" } as OperatorWords,
  anyOf: (tests: string[]) => tests.join(" or "),
  listTest: (column: string, op: string, values: string, verb = `${op} one`) => `${column} ${verb} of ${values}`,
  having: (test: string) => `keeping the groups whose ${test}`,
  isBlank: (column: string) => `${column} is blank`,
  isNotBlank: (column: string) => `${column} is not blank`,
  aggregateOf: (figures: Aggregate[], rows: string) =>
    countsRowsOnly(figures) ? `count of ${rows}` : `${figures.map(figureEn).join(" and ")} over ${rows}`,
  groupedBy: (keys: string[]) => `for each ${keys.join(" and ")}`,
  sortedBy: (column: string, desc: boolean) => `sorted by ${column}, ${desc ? "highest" : "lowest"} first`,
  limitedPer: (limit: number | undefined, column: string) =>
    `${limit === undefined ? "the first ones" : `the first ${limit}`} of each ${column}`,
  withShares: "with shares",
  overviewOf: (rows: string) => `overview of ${rows}`,
  inTable: (table: string) => `in ${table}`,
  shareHeading: "share",
  sharesAreOf: (totals: string[], figure: string, isOfGroups: boolean) =>
    `${isOfGroups ? "Shares are of" : "The share is of"} ${totals.join(" and ")}: ${figure}, ${isOfGroups ? "over all the groups, shown or not" : "with no filter"}.`,
  splitByUnit: "Each row covers one unit. Ask for a figure alone to have its whole total.",
  overviewHeadings: { column: "column", type: "type", blank: "blank", holds: "holds" },
  columnTypes: { code: "code", number: "number", date: "date", text: "text", empty: "empty" },
  differentValues: (count: number) => countEn(count, "value"),

  columnName: (name: string) => name,
  rowSentence: (code: string, fields: string) => `SKU ${code}: ${fields}.`,
  noCode: "(no code)",
  nothingElse: "no other value",
  matchedIn: (column: string) => `  matched in column ${quoted(column)}`,
  inheritedFrom: (line: number, columns: string[]) => `  shared with line ${line}: ${columns.join(", ")}`,
  sharedInListing: (columns: string[]) =>
    `Rows of one product share its ${columns.join(", ")}, which the file writes once.`,
  htmlCut: (columns: string[]) =>
    `  ${quotedList(columns)}: cut, and shown without HTML. Name a column in --columns to get it whole.`,
  inSpreadsheet: (rows: number[]) =>
    `In a spreadsheet, that is ${rows.length > 1 ? "rows" : "row"} ${rows.join(", ")}: some cells hold line breaks.`,
  joinedRows: (code: string, table: string, shown: number, total: number) =>
    `${code} in ${table}: ${shown < total ? `${shown} of ` : ""}${countEn(total, "row")}.`,
  lineHeading: "line",
  tableHeading: "table",
  sheetRowHeading: "spreadsheet row",
  lineIn: (table: string) => `line in ${table}`,
  matchedHeading: "matched in",
  rowsHeading: "rows",
  rowsWithout: (column: string) => `rows with no ${column}`,
  blankGroup: "(blank)",
  columnsHidden: (count: number) => `${countEn(count, "more column")}: choose with --columns, or use --output.`,
  rowsShown: (shown: number, total: number, offset: number) =>
    shown === total
      ? `${countEn(total, "row")}.`
      : `${shown} of ${countEn(total, "row")} shown${offset > 0 ? `, after the first ${offset}` : ""}.`,
  groupsShown: (shown: number, total: number, rows: number) =>
    `${shown < total ? `${shown} of ${total} groups shown` : countEn(total, "group")}, from ${countEn(rows, "row")}.`,
  noMatch: "No row matches.",
  figureHeading: figureEn,
  figureSentence: (label: string, figure: string, basis?: string) => `${label}: ${figure}${basis ? ` (${basis})` : ""}`,
  basisOf: (rows: number, skipped: number, hasLists: boolean) =>
    skipped
      ? `over ${rows - skipped} of ${countEn(rows, "row")}; ${skipped} ${hasLists ? "with no single value" : "blank or with no value"}`
      : countEn(rows, "row"),
  notRead: (names: string[]) =>
    `Also in the file, and not searched: ${firstSheets(names, "and", "more")}. See --sheet.`,
};

export const fr: typeof en = {
  call: (tool, input) => `appel ${tool} ${input}`,
  addedCall: (input) => `aussi dans la question, cherché par skuproof ${input}`,
  queryIs: (words) => `Requête : ${words}`,
  notInTotalAbove: "Hors du total ci-dessus :",
  stepIs: (words, rows) => `Étape : ${words} (${countFr(rows, "ligne")})`,
  repeatWith: (command) => `pour la refaire : ${command}`,
  rowsMatching: (words, tests) => {
    const conditions = [
      ...(words ? [`avec les mots ${words}`] : []),
      ...(tests.length > 0 ? [`où ${tests.join(" et ")}`] : []),
    ];
    return conditions.length > 0 ? `les lignes ${conditions.join(", ")}` : "toutes les lignes";
  },
  operators: { "~": "contient", "!~": "ne contient pas" },
  listOperators: { "=": "est l'un", "!=": "n'est aucun", "~": "contient l'un", "!~": "ne contient aucun" },
  anyOf: (tests) => tests.join(" ou "),
  listTest: (column, op, values, verb = `${op} l'un`) => `${column} ${verb} de ${values}`,
  having: (test) => `en gardant les groupes où ${test}`,
  isBlank: (column) => `${column} est vide`,
  isNotBlank: (column) => `${column} n'est pas vide`,
  aggregateOf: (figures, rows) =>
    countsRowsOnly(figures) ? `compter ${rows}` : `${figures.map(figureFr).join(" et ")} sur ${rows}`,
  groupedBy: (keys) => `par ${keys.join(" et ")}`,
  sortedBy: (column, desc) => `par ordre ${desc ? "décroissant" : "croissant"} de ${column}`,
  limitedPer: (limit, column) =>
    `${limit === 1 ? "le premier" : `les ${limit === undefined ? "" : `${limit} `}premiers`} de chaque ${column}`,
  withShares: "avec les parts",
  overviewOf: (rows) => `aperçu sur ${rows}`,
  inTable: (table) => `dans ${table}`,
  shareHeading: "part",
  sharesAreOf: (totals, figure, isOfGroups) =>
    `${isOfGroups ? "Les parts se rapportent" : "La part se rapporte"} à ${totals.join(" et ")} (${figure}), ${isOfGroups ? "sur tous les groupes, affichés ou non" : "sans aucun filtre"}.`,
  splitByUnit: "Chaque ligne porte sur une unité. Demandez un chiffre seul pour avoir son total entier.",
  overviewHeadings: { column: "colonne", type: "type", blank: "vides", holds: "contenu" },
  columnTypes: { code: "code", number: "nombre", date: "date", text: "texte", empty: "vide" },
  differentValues: (count) => countFr(count, "valeur"),

  columnName: (name) => ACCENTED.get(name) ?? name,
  rowSentence: (code, fields) => `SKU ${code} : ${fields}.`,
  noCode: "(sans code)",
  nothingElse: "aucune autre valeur",
  matchedIn: (column) => `  trouvé dans la colonne ${quoted(column)}`,
  inheritedFrom: (line, columns) => `  en commun avec la ligne ${line} : ${columns.join(", ")}`,
  sharedInListing: (columns) =>
    `Les lignes d'un même produit partagent ce que le fichier n'écrit qu'une fois : ${columns.join(", ")}.`,
  htmlCut: (columns) =>
    `  ${quotedList(columns)} : coupé, et affiché sans HTML. Nommez une colonne dans --columns pour l'avoir entière.`,
  inSpreadsheet: (rows) =>
    `Dans un tableur, ${rows.length > 1 ? "ce sont les lignes" : "c'est la ligne"} ${rows.join(", ")} : des cellules ont des sauts de ligne.`,
  joinedRows: (code, table, shown, total) =>
    `${code} dans ${table} : ${countFr(shown, "ligne")}${shown < total ? ` sur ${total}` : ""}.`,
  lineHeading: "ligne",
  tableHeading: "table",
  sheetRowHeading: "ligne du tableur",
  lineIn: (table) => `ligne dans ${table}`,
  matchedHeading: "trouvé dans",
  rowsHeading: "lignes",
  rowsWithout: (column) => `lignes sans ${column}`,
  blankGroup: "(vide)",
  columnsHidden: (count) =>
    `${countFr(count, "autre colonne", "autres colonnes")} : choisissez avec --columns, ou utilisez --output.`,
  rowsShown: (shown, total, offset) =>
    shown === total
      ? `${countFr(total, "ligne")}.`
      : `${countFr(shown, "ligne affichée", "lignes affichées")} sur ${total}${offset > 0 ? `, après les ${offset} premières` : ""}.`,
  groupsShown: (shown, total, rows) =>
    `${shown < total ? `${countFr(shown, "groupe affiché", "groupes affichés")} sur ${total}` : countFr(total, "groupe")}, pour ${countFr(rows, "ligne")}.`,
  noMatch: "Aucune ligne ne correspond.",
  figureHeading: figureFr,
  figureSentence: (label, figure, basis) => `${label} : ${figure}${basis ? ` (${basis})` : ""}`,
  basisOf: (rows, skipped, hasLists) =>
    skipped
      ? `sur ${rows - skipped} des ${countFr(rows, "ligne")} ; ${skipped} sans valeur${hasLists ? " unique" : ""}`
      : countFr(rows, "ligne"),
  notRead: (names) =>
    `Aussi dans le fichier, sans y avoir cherché : ${firstSheets(names, "et", "de plus")}. Voir --sheet.`,
};

import type { CompareFault } from "../compare/fault.ts";
import { LIMITS, MB } from "../limits.ts";
import type { ListDetails } from "../query/query.ts";
import type { CheckedLine, Result } from "../query/result.ts";
import { quoted, quotedList } from "../text/printable.ts";
import { readNumber } from "../values/numbers.ts";
import type { Occurrences } from "../values/occurrences.ts";
import { countEn, countFr, grouped, linesOf, type Wording } from "./grammar.ts";

export interface Absence {
  near: string[];
  isElsewhere: boolean;
  hasSkippedSheets?: boolean;
}

type Remarks = Record<CheckedLine["problems"][number], (line: CheckedLine, absence?: Absence) => string>;
type Faults = Wording<Exclude<CompareFault, { kind: "unreadableList" }>>;
type Used = Partial<NonNullable<Result["check"]>>;

const LIST_FLAGS = { code: "--key list=", quantity: "--quantity ", price: "--list-price " };
const someOf = (names: string[]): string => quotedList(names.slice(0, 12)) + (names.length > 12 ? "…" : "");
const pricesOf = ({ prices = [] }: CheckedLine): string =>
  prices
    .slice(0, 4)
    .map((price) => price || "—")
    .join(" / ") + (prices.length > 4 ? "…" : "");
const named = (path?: string): string => (path && path !== "-" ? ` ${path}` : "");
const isNumbers = (line: string): boolean => /^\d+[\sx×]+\d+$/.test(line);
const isAmbiguous = (written: string): boolean => readNumber(written)?.ambiguous === true;

export const en = {
  checkHeadings: {
    code: "code",
    sku: "our code",
    name: "name",
    quantity: "quantity",
    price: "price",
    amount: "amount",
    unit: "in",
    remarks: "remark",
  },
  lineProblems: {
    absent: ({ code, row }, absence) =>
      row
        ? "none of its rows passes the filter"
        : !code
          ? "no code"
          : `${absence?.isElsewhere ? "no product's own code: see below" : absence?.hasSkippedSheets ? "not in the visible sheets: see --sheet" : "not in the catalogue"}${absence?.near.length ? ` (similar: ${absence.near.join(", ")})` : ""}`,
    several: (line) =>
      line.namesakes
        ? `several products have this name: ${line.namesakes.join(", ")}`
        : `several prices: ${pricesOf(line)}`,
    terms: ({ term, maximum }) =>
      term
        ? `cannot parse ${quoted(term.cell)} in ${quoted(term.column)}`
        : `no price break covers more than ${maximum}`,
    unpriced: () => "no price",
    short: ({ needed, stock }) => `short: ${needed} needed, ${stock} in stock`,
    price: ({ listPrice }) => `the list's price is ${listPrice}`,
    currency: ({ listPrice }) => `the list's price is in another currency: ${listPrice}`,
    minimum: ({ minimum, multiple }) =>
      [minimum && `the minimum is ${minimum}`, multiple && `sold in multiples of ${multiple}`]
        .filter(Boolean)
        .join(", "),
    quantity: ({ written = "", perPack }) =>
      perPack && written
        ? `the price is for a pack, and ${quoted(written)} may count pieces`
        : !written
          ? "no clear quantity"
          : isAmbiguous(written)
            ? `${quoted(written)} can be read in two ways: see --decimal`
            : `${quoted(written)} is not a quantity of this product`,
    amount: ({ listAmount }) => `the list's amount is ${listAmount}, which is not the quantity times the price`,
    words: ({ words = "" }) => `not understood: ${quoted(words)}`,
    quoted: () => "quoted from an earlier message, and not counted",
    damaged: ({ row }) => `its row in the catalogue is damaged (line ${row?.line})`,
    unclear: ({ code }) =>
      `cannot tell what this line orders${isNumbers(code) ? ": join the x to the quantity, as in 12x" : ""}`,
  } satisfies Remarks as Remarks,
  stockUnknown: "stock not known",
  stockSpreadOverTables: (stocks: string[]) =>
    `in stock only if the tables' stocks are added${stocks.length > 0 ? ` (${stocks.join(", ")})` : ""}`,
  stockIsMovement: (column: string, isModel: boolean) =>
    `Stock not checked: ${quoted(column)} has dated rows, so it counts movements. Name the stock with ${isModel ? "stock" : "--stock"}.`,
  noTotal: "none, since no line is priced",
  linesShown: (shown: number, total: number, problems: number) =>
    `${shown} of ${total} lines shown. The total is of them all, and ${problems} of them have a problem.`,
  checkTotal: (times?: number, table?: string) =>
    `Total${table === undefined ? "" : ` on ${table}`}${times === undefined ? "" : ` for ${times} times the list`}`,
  allOf: (totals: string[]) => totals.join(" and "),
  notInTotal: (lines: Occurrences) => `Not in the total: ${linesOf(lines, "line")}.`,
  wrongListTotal: ({ line, written, sum, expected }: NonNullable<ListDetails["wrongTotal"]>) =>
    `The list's own total is ${written} (line ${line}), but its lines add up to ${sum}${expected ? `, or ${expected} with its tax and adjustments` : ""}.`,
  wordsInLines: (lines: Occurrences) => `Counted despite words that were not understood: ${linesOf(lines, "line")}.`,
  markedLines: (lines: Occurrences, columns: string[]) =>
    `Counted although flagged as not fitted in ${someOf(columns)}: ${linesOf(lines, "line")}.`,
  totalWithout: (count: number, totals: string[]) =>
    `Total without ${count > 1 ? "them" : "it"}: ${totals.join(" and ")}`,
  gapBetweenTables: (gap: string, isPartial: boolean) =>
    `Gap between the dearest and the cheapest${isPartial ? ", over the lines that they all price" : ""}: ${gap}`,
  listDifference: (difference: string) =>
    `The list's prices come to ${difference.replace("-", "")} ${difference.startsWith("-") ? "less" : "more"} than ours.`,
  perPack: (isModel: boolean) =>
    `To price pieces, divide the price by the pack's size in ${isModel ? "per" : "--price"}. To order packs, say so: "3 packs".`,
  noPriceColumn: (isModel: boolean) => `No column is named as a price. Give one with ${isModel ? "per" : "--price"}.`,
  unreadInList: (sheets: string[]) => `Not checked: ${someOf(sheets)}. Choose a sheet with --sheet list=NAME.`,
  skippedLine: (line: number, text: string) => `Set aside, line ${line}: ${quoted(text)}`,
  skippedInList: (lines: Occurrences) =>
    `${countEn(lines.count, "line")} of the list set aside as headings, totals or notes (${linesOf(lines, "line")}).`,
  checkedWith: ({ per, stock, priceUnit, minimum }: Used, list?: ListDetails["columns"]) =>
    `${per === undefined ? "No price" : `Amounts from ${quoted(per)}`}${priceUnit ? `, divided by ${quoted(priceUnit)}` : ""}${minimum ? `; minimums from ${quoted(minimum)}` : ""}; ${stock === undefined ? "stock not checked" : `stock from ${quoted(stock)}`}${list ? `; from the list, ${quotedList(Object.values(list))}` : ""}.`,
  listSource: "list",
  unreadableList: (path: string | undefined, line: number | undefined, cause: string) =>
    `Unreadable list${path ? `: ${path}` : ""}${line ? `, line ${line}` : ""}: ${cause}`,
  compareFaults: {
    differentKeys: ({ oldKey, newKey }) =>
      `The two files have different code columns, ${quoted(oldKey)} and ${quoted(newKey)}. Choose one with --key, or one each with --key old=COLUMN --key new=COLUMN.`,
    nothingToCompare: ({ oldColumns, newColumns }) =>
      `The two files share no column but the code. The old one has ${someOf(oldColumns)}; the new one, ${someOf(newColumns)}. Pair them with --map 'OLD=NEW'.`,
    designatorKey: ({ column }) =>
      `${quoted(column)} lists designators, which do not identify a part. Name the column that does with --key.`,
    badMap: ({ text }) => `${quoted(text)} is not a pair of columns. Write --map 'price=Unit Price'.`,
    inOneFileOnly: ({ column }) => `Only one of the files has ${quoted(column)}. Pair it with --map 'OLD=NEW'.`,
    whichColumn: ({ role, columns, isModel }) =>
      `Several columns could be the ${role}: ${someOf(columns)}. Choose one with ${isModel ? "per" : `--${role}`}${role === "price" ? "" : ", or none with --stock ''"}.`,
    severalLevels: ({ path, column }) =>
      `The list${named(path)} has several levels (${quoted(column)}), so its quantities may be for one assembly or for all. Export it flat, with each part's whole quantity.`,
    whichListColumn: ({ role, path, columns }) =>
      `Cannot tell which column of the list${named(path)} holds the ${{ code: "codes", quantity: "quantities", price: "unit prices" }[role]}. Choose one with ${LIST_FLAGS[role]}COLUMN: ${someOf(columns)}.`,
    listTooLong: ({ path }) =>
      `The list${named(path)} is over the limit of ${grouped(LIMITS.listLines, ",")} lines or ${LIMITS.listBytes / MB} MB. Check it in parts, or compare two files with skuproof diff.`,
    emptyList: ({ path }) =>
      `The list${named(path)} has no line to check. Give a code and a quantity on each, such as "12 x HG-100"${path ? "" : ", or name a file that exists"}.`,
  } satisfies Faults as Faults,
};

export const fr: typeof en = {
  checkHeadings: {
    code: "code",
    sku: "notre code",
    name: "nom",
    quantity: "quantité",
    price: "prix",
    amount: "montant",
    unit: "en",
    remarks: "remarque",
  },
  lineProblems: {
    absent: ({ code, row }, absence) =>
      row
        ? "aucune de ses lignes ne passe le filtre"
        : !code
          ? "sans code"
          : `${absence?.isElsewhere ? "n'est le code d'aucun produit : voir plus bas" : absence?.hasSkippedSheets ? "absent des feuilles visibles : voir --sheet" : "absent du catalogue"}${absence?.near.length ? ` (proches : ${absence.near.join(", ")})` : ""}`,
    several: (line) =>
      line.namesakes
        ? `plusieurs produits portent ce nom : ${line.namesakes.join(", ")}`
        : `plusieurs prix : ${pricesOf(line)}`,
    terms: ({ term, maximum }) =>
      term
        ? `impossible de lire ${quoted(term.cell)} dans ${quoted(term.column)}`
        : `aucun palier de prix au-delà de ${maximum}`,
    unpriced: () => "sans prix",
    short: ({ needed, stock }) => `stock insuffisant : ${stock} pour un besoin de ${needed}`,
    price: ({ listPrice }) => `la liste donne le prix ${listPrice}`,
    currency: ({ listPrice }) => `le prix de la liste est dans une autre devise : ${listPrice}`,
    minimum: ({ minimum, multiple }) =>
      [minimum && `le minimum est ${minimum}`, multiple && `vendu par multiples de ${multiple}`]
        .filter(Boolean)
        .join(", "),
    quantity: ({ written = "", perPack }) =>
      perPack && written
        ? `le prix est celui d'un lot, et ${quoted(written)} compte peut-être des pièces`
        : !written
          ? "pas de quantité claire"
          : isAmbiguous(written)
            ? `${quoted(written)} se lit de deux façons : voir --decimal`
            : `${quoted(written)} n'est pas une quantité de ce produit`,
    amount: ({ listAmount }) => `la liste donne le montant ${listAmount}, qui n'est pas la quantité fois le prix`,
    words: ({ words = "" }) => `non compris : ${quoted(words)}`,
    quoted: () => 'citation d\'un message précédent : retirez le ">" pour la compter',
    damaged: ({ row }) => `sa ligne du catalogue est abîmée (ligne ${row?.line})`,
    unclear: ({ code }) =>
      `impossible de dire ce que cette ligne commande${isNumbers(code) ? " : collez le x à la quantité, comme dans 12x" : ""}`,
  },
  stockUnknown: "stock inconnu",
  stockSpreadOverTables: (stocks) =>
    `en stock seulement si l'on additionne les tables${stocks.length > 0 ? ` (${stocks.join(", ")})` : ""}`,
  stockIsMovement: (column, isModel) =>
    `Stock non vérifié : ${quoted(column)} a des lignes datées, et compte donc des mouvements. Indiquez le stock avec ${isModel ? "stock" : "--stock"}.`,
  noTotal: "aucun, car aucune ligne n'est chiffrée",
  linesShown: (shown, total, problems) =>
    `${countFr(shown, "ligne affichée", "lignes affichées")} sur ${total}. Le total les compte toutes, et ${problems} ont un problème.`,
  checkTotal: (times, table) =>
    `Total${table === undefined ? "" : ` sur ${table}`}${times === undefined ? "" : ` pour ${times} fois la liste`}`,
  allOf: (totals) => totals.join(" et "),
  notInTotal: (lines) => `Hors du total : ${linesOf(lines, "ligne")}.`,
  wrongListTotal: ({ line, written, sum, expected }) =>
    `La liste donne le total ${written} (ligne ${line}), mais la somme de ses lignes est ${sum}${expected ? `, soit ${expected} avec ses taxes et ajustements` : ""}.`,
  wordsInLines: (lines) => `Dans le total malgré des mots non compris : ${linesOf(lines, "ligne")}.`,
  markedLines: (lines, columns) =>
    `Dans le total malgré la mention « non monté » dans ${someOf(columns)} : ${linesOf(lines, "ligne")}.`,
  totalWithout: (count, totals) => `Total sans ${count > 1 ? "elles" : "elle"} : ${totals.join(" et ")}`,
  gapBetweenTables: (gap, isPartial) =>
    `Écart entre le plus cher et le moins cher${isPartial ? ", sur les lignes que tous chiffrent" : ""} : ${gap}`,
  listDifference: (difference) =>
    `Les prix de la liste font ${difference.replace("-", "")} de ${difference.startsWith("-") ? "moins" : "plus"} que les nôtres.`,
  perPack: (isModel) =>
    `Pour chiffrer des pièces, divisez le prix par la taille du lot dans ${isModel ? "per" : "--price"}. Pour commander des lots, écrivez « 3 packs ».`,
  noPriceColumn: (isModel) =>
    `Aucune colonne ne porte un nom de prix. Indiquez-la avec ${isModel ? "per" : "--price"}.`,
  unreadInList: (sheets) => `Non vérifié : ${someOf(sheets)}. Choisissez une feuille avec --sheet list=NOM.`,
  skippedLine: (line, text) => `Mise à part, ligne ${line} : ${quoted(text)}`,
  skippedInList: (lines) =>
    `${countFr(lines.count, "ligne de la liste mise", "lignes de la liste mises")} à part : titres, totaux ou notes (${linesOf(lines, "ligne")}).`,
  checkedWith: ({ per, stock, priceUnit, minimum }, list) =>
    `${per === undefined ? "Sans prix" : `Montants d'après ${quoted(per)}`}${priceUnit ? `, divisé par ${quoted(priceUnit)}` : ""}${minimum ? ` ; minimums lus dans ${quoted(minimum)}` : ""} ; ${stock === undefined ? "stock non vérifié" : `stock lu dans ${quoted(stock)}`}${list ? ` ; dans la liste, ${quotedList(Object.values(list))}` : ""}.`,
  listSource: "liste",
  unreadableList: (path, line, cause) =>
    `Liste illisible${path ? ` : ${path}` : ""}${line ? `, ligne ${line}` : ""} : ${cause}`,
  compareFaults: {
    differentKeys: ({ oldKey, newKey }) =>
      `Les deux fichiers n'ont pas la même colonne de codes : ${quoted(oldKey)} et ${quoted(newKey)}. Choisissez avec --key, ou une pour chacun avec --key old=COLONNE --key new=COLONNE.`,
    nothingToCompare: ({ oldColumns, newColumns }) =>
      `Les deux fichiers n'ont en commun que le code. L'ancien a ${someOf(oldColumns)} ; le nouveau, ${someOf(newColumns)}. Associez-les avec --map 'ANCIEN=NOUVEAU'.`,
    designatorKey: ({ column }) =>
      `${quoted(column)} liste des repères, qui n'identifient pas une pièce. Indiquez avec --key la colonne qui l'identifie.`,
    badMap: ({ text }) => `${quoted(text)} n'est pas une paire de colonnes. Écrivez --map 'prix=Prix unitaire'.`,
    inOneFileOnly: ({ column }) => `Un seul des fichiers a ${quoted(column)}. Associez-la avec --map 'ANCIEN=NOUVEAU'.`,
    whichColumn: ({ role, columns, isModel }) =>
      `Plusieurs colonnes peuvent être le ${role === "price" ? "prix" : "stock"} : ${someOf(columns)}. Choisissez avec ${isModel ? "per" : `--${role}`}${role === "price" ? "" : ", ou aucune avec --stock ''"}.`,
    severalLevels: ({ path, column }) =>
      `La liste${named(path)} a plusieurs niveaux (${quoted(column)}) : ses quantités valent peut-être pour un seul sous-ensemble. Exportez-la à plat, avec la quantité totale de chaque pièce.`,
    whichListColumn: ({ role, path, columns }) =>
      `Impossible de dire quelle colonne de la liste${named(path)} contient les ${{ code: "codes", quantity: "quantités", price: "prix unitaires" }[role]}. Choisissez avec ${LIST_FLAGS[role]}COLONNE : ${someOf(columns)}.`,
    listTooLong: ({ path }) =>
      `La liste${named(path)} dépasse la limite de ${grouped(LIMITS.listLines, " ")} lignes ou ${LIMITS.listBytes / MB} Mo. Vérifiez-la par morceaux, ou comparez deux fichiers avec skuproof diff.`,
    emptyList: ({ path }) =>
      `La liste${named(path)} n'a aucune ligne à vérifier. Donnez sur chacune un code et une quantité, par exemple "12 x HG-100"${path ? "" : ", ou indiquez un fichier qui existe"}.`,
  },
};

import type { Caveat } from "../query/caveats.ts";
import { quoted, quotedList, shorten } from "../text/printable.ts";
import { countEn, countFr, linesOf, typedName } from "./grammar.ts";
import * as layout from "./layout.ts";

type Detail<Kind> = Extract<Caveat, { kind: Kind }>["detail"];
type Suggestion = { code: string; name?: string; price?: string };

interface CaveatMessages {
  /** Those that are told in one line, by themselves. */
  caveats: {
    [Kind in Exclude<
      Caveat["kind"],
      "absent" | "elsewhere" | "sheetsSkipped" | "alsoIn" | "doubt" | "missingAsZero"
    >]: (detail: Detail<Kind>) => string;
  };
  codeAbsent(code: string, hasSkippedSheets?: boolean): string;
  codeElsewhere(code: string, places: Detail<"elsewhere">[]): string;
  nearCodes(near: Suggestion[]): string;
  alsoInSheet(sheet: string, first: Detail<"alsoIn">[], count: number): string;
  missingAsZero(totals: string): string;
  doubt(rows: Detail<"doubt">, figuresWithout: string | undefined): string;
}

const inBrackets = (details: (string | undefined)[] = []): string =>
  details.some(Boolean) ? ` (${details.filter(Boolean).join(" · ")})` : "";
const named = ({ code, name, price }: Suggestion): string => code + inBrackets([name && shorten(name, 60), price]);

/** What is worth saying of a join or a pairing, after its name. Nothing is said of none. */
const andThen = (colon: string, parts: unknown[]): string =>
  parts.some(Boolean) ? `${colon}${parts.filter(Boolean).join(", ")}.` : ".";
const spelt = ({ count, spellings }: Detail<"merged">): string =>
  spellings.map((texts) => texts.map(quoted).join(" / ")).join("; ") + (count > spellings.length ? "…" : "");

/** A result that was saved without its reasons had any of these. */
const reasonsIn = ({ reasons = ["totals", "title"] }: Detail<"setAside">, { skipReasons }: typeof layout.en): string =>
  reasons.map((reason) => skipReasons[reason as keyof typeof skipReasons]).join(", ");

export const en: CaveatMessages = {
  caveats: {
    repeated: ({ code, rows }) => `The code ${quoted(code)} is on ${rows} rows.`,
    destroyedBarcodes: (count) =>
      `A spreadsheet has rounded ${countEn(count, "barcode")} in this file (like 5.41E+12). Those match nothing: see skuproof inspect.`,
    unknown: ({ column, value, near, line, table }) =>
      line
        ? `No product's row has the word ${quoted(value)}. It appears in ${table ? `${table}, ` : ""}line ${line}, which is set aside as a heading, a note or a total.`
        : `${column === undefined ? "No row has the word" : `Column ${quoted(column)} never holds`} ${quoted(value)}.${near.length > 0 ? ` Nearest: ${quotedList(near)}.` : ""}`,
    leftOut: ({ column, count }) =>
      `${countEn(count, "row")} left out, where ${quoted(column)} is blank or cannot be compared.`,
    unfilled: ({ column, count }) =>
      `${quoted(column)} is blank on ${countEn(count, "row")}. If a blank stands for the cell above it, use --fill ${quoted(column)}.`,
    severalValues: (cells) =>
      `${quoted(cells.column)} holds several values in ${countEn(cells.count, "row")} (${linesOf(cells, "line")}). They count as blank.`,
    mixedUnits: ({ column, units }) =>
      `Column ${quoted(column)} mixes units (${units
        .slice(0, 12)
        .map((unit) => unit || "none")
        .join(", ")}): only the numbers were compared.`,
    merged: (merged) => `${countEn(merged.count, "group joins", "groups join")} several spellings: ${spelt(merged)}.`,
    addedOnce: ({ column, acrossGroups }) =>
      `A cell of ${quoted(column)} that several rows share is counted once${acrossGroups ? " in each of its groups, so the groups do not add up to a total" : ""}.`,
    hiddenRows: (rows) =>
      `This includes ${countEn(rows.count, "row")} hidden in the workbook (${linesOf(rows, "line")}).`,
    setAside: (rows) =>
      `${countEn(rows.count, "row")} set aside: ${reasonsIn(rows, layout.en)} (${linesOf(rows, "line")}).`,
    damaged: (rows) => `${countEn(rows.count, "damaged row")} left out (${linesOf(rows, "line")}).`,
    sharedCodes: ({ count, example }) =>
      `The stacked tables share ${countEn(count, "code")}, such as ${quoted(example)}. Each table's rows count.`,
    joins: ({ table, on, alone: [unmatched, rows] }) =>
      `Joined on ${on}${andThen(": ", [
        unmatched && `${countEn(unmatched, "row")} with no match in ${table}`,
        rows && `${countEn(rows, "row")} of ${table} with no product`,
      ])}`,
    unstacked: ({ table, count }) =>
      `Without ${countEn(count, "row")} that only ${table} has: its columns differ, so it is joined, and not stacked.`,
    paired: ({ on, tables, lacking }) =>
      `Paired by ${quoted(on)}${andThen(
        ": ",
        lacking.map((count, at) => count && `${tables[at]} lacks ${countEn(count, "code")}`),
      )}`,
    apart: (table) =>
      `Not searched: ${table}, which neither stacks nor joins. Ask it with --table, or join it with --on.`,
    unusedNamesakes: ({ column, others }) =>
      `${quoted(column)} is in several tables, and the first one's was used. Not used: ${others.join(", ")}.`,
    unused: (argument) => `Unused: --${typedName(argument)} has no effect on this query.`,
  },
  codeAbsent: (code, hasSkippedSheets) =>
    hasSkippedSheets
      ? `SKU not in the visible sheets: ${shorten(code, 200)} (to search another sheet, name it with --sheet)`
      : `SKU not in the catalogue: ${shorten(code, 200)}`,
  codeElsewhere: (code, places) =>
    `No row has ${shorten(code, 200)} as its code. It appears in ${places.map(({ column, line, sheet, table, row }) => `${table ? `${table}, ` : ""}${sheet ? `sheet ${quoted(sheet)}, ` : ""}${quoted(column)}, line ${line}${inBrackets(row)}`).join("; ")}.${places.some(({ sheet }) => sheet) ? " See --sheet." : ""}`,
  nearCodes: (near) => `Similar codes, which may be other products: ${near.map(named).join(", ")}`,
  alsoInSheet: (sheet, first, count) =>
    `Sheet ${quoted(sheet)} also has ${first.map(({ code, line }) => `${code} (line ${line})`).join(", ")}${count > first.length ? ` and ${count - first.length} more` : ""}. See --sheet.`,
  missingAsZero: (totals) => `Rows that one table lacks are excluded. With their missing terms as zero: ${totals}.`,
  doubt: (rows, figures) =>
    `In doubt: ${countEn(rows.count, "row")} may not be ${rows.count === 1 ? "a product" : "products"} (${linesOf(rows, "line")}). ${rows.total === undefined ? "The formula's figure of other rows includes that." : `Without ${rows.count === 1 ? "it" : "them"}: ${figures ?? countEn(rows.total, "row")}.`}`,
};

export const fr: CaveatMessages = {
  caveats: {
    repeated: ({ code, rows }) => `Le code ${quoted(code)} figure sur ${rows} lignes.`,
    destroyedBarcodes: (count) =>
      `Un tableur a arrondi ${countFr(count, "code-barres", "codes-barres")} de ce fichier (comme 5,41E+12). Rien ne leur correspond : voir skuproof inspect.`,
    unknown: ({ column, value, near, line, table }) =>
      line
        ? `Aucune ligne de produit ne contient le mot ${quoted(value)}. Il figure ${table ? `dans ${table}, ` : "à la "}ligne ${line}, mise à part comme titre, note ou total.`
        : `${column === undefined ? "Aucune ligne ne contient le mot" : `La colonne ${quoted(column)} ne contient jamais`} ${quoted(value)}.${near.length > 0 ? ` Les plus proches : ${quotedList(near)}.` : ""}`,
    leftOut: ({ column, count }) =>
      `${countFr(count, "ligne écartée", "lignes écartées")}, où ${quoted(column)} est vide ou ne se compare pas.`,
    unfilled: ({ column, count }) =>
      `${quoted(column)} est vide sur ${countFr(count, "ligne")}. Si une cellule vide vaut celle du dessus, utilisez --fill ${quoted(column)}.`,
    severalValues: (cells) =>
      `${quoted(cells.column)} contient plusieurs valeurs sur ${countFr(cells.count, "ligne")} (${linesOf(cells, "ligne")}). Elles comptent comme vides.`,
    mixedUnits: ({ column, units }) =>
      `La colonne ${quoted(column)} mêle des unités (${units
        .slice(0, 12)
        .map((unit) => unit || "aucune")
        .join(", ")}) : seuls les nombres ont été comparés.`,
    merged: (merged) =>
      `${countFr(merged.count, "groupe réunit", "groupes réunissent")} plusieurs graphies : ${spelt(merged)}.`,
    addedOnce: ({ column, acrossGroups }) =>
      `Une cellule de ${quoted(column)} commune à plusieurs lignes compte une seule fois${acrossGroups ? " dans chacun de ses groupes : les groupes ne s'additionnent donc pas" : ""}.`,
    hiddenRows: (rows) =>
      `Y compris ${countFr(rows.count, "ligne masquée", "lignes masquées")} dans le classeur (${linesOf(rows, "ligne")}).`,
    setAside: (rows) =>
      `${countFr(rows.count, "ligne mise", "lignes mises")} à part : ${reasonsIn(rows, layout.fr)} (${linesOf(rows, "ligne")}).`,
    damaged: (rows) =>
      `${countFr(rows.count, "ligne abîmée écartée", "lignes abîmées écartées")} (${linesOf(rows, "ligne")}).`,
    sharedCodes: ({ count, example }) =>
      `Les tables empilées ont ${countFr(count, "code")} en commun, par exemple ${quoted(example)}. Les lignes de chacune comptent.`,
    joins: ({ table, on, alone: [unmatched, rows] }) =>
      `Jointure sur ${on}${andThen(" : ", [
        unmatched && `${countFr(unmatched, "ligne")} sans correspondance dans ${table}`,
        rows && `${countFr(rows, "ligne")} de ${table} sans produit`,
      ])}`,
    unstacked: ({ table, count }) =>
      `Sans ${countFr(count, "ligne")} que seul ${table} contient : ses colonnes diffèrent, il est donc joint, et non empilé.`,
    paired: ({ on, tables, lacking }) =>
      `Appariées par ${quoted(on)}${andThen(
        " : ",
        lacking.map((count, at) => count && `${countFr(count, "code")} de moins dans ${tables[at]}`),
      )}`,
    apart: (table) =>
      `Sans avoir cherché dans ${table}, qui ne s'empile ni ne se joint. Interrogez-la avec --table, ou joignez-la avec --on.`,
    unusedNamesakes: ({ column, others }) =>
      `${quoted(column)} existe dans plusieurs tables, et celle de la première a servi. Sans utiliser : ${others.join(", ")}.`,
    unused: (argument) => `Inutilisé : --${typedName(argument)} n'a pas d'effet sur cette requête.`,
  },
  codeAbsent: (code, hasSkippedSheets) =>
    hasSkippedSheets
      ? `SKU absent des feuilles visibles : ${shorten(code, 200)} (pour chercher dans une autre feuille, nommez-la avec --sheet)`
      : `SKU absent du catalogue : ${shorten(code, 200)}`,
  codeElsewhere: (code, places) =>
    `Aucune ligne n'a ${shorten(code, 200)} pour code. Il figure dans ${places.map(({ column, line, sheet, table, row }) => `${table ? `${table}, ` : ""}${sheet ? `la feuille ${quoted(sheet)}, ` : ""}${quoted(column)}, ligne ${line}${inBrackets(row)}`).join(" ; ")}.${places.some(({ sheet }) => sheet) ? " Voir --sheet." : ""}`,
  nearCodes: (near) => `Codes proches, peut-être d'autres produits : ${near.map(named).join(", ")}`,
  alsoInSheet: (sheet, first, count) =>
    `La feuille ${quoted(sheet)} a aussi ${first.map(({ code, line }) => `${code} (ligne ${line})`).join(", ")}${count > first.length ? ` et ${countFr(count - first.length, "autre")}` : ""}. Voir --sheet.`,
  missingAsZero: (totals) =>
    `Les lignes absentes d'une des tables sont exclues. En comptant zéro pour leurs termes manquants : ${totals}.`,
  doubt: (rows, figures) =>
    `Doute : ${countFr(rows.count, "ligne n'est peut-être pas un produit", "lignes ne sont peut-être pas des produits")} (${linesOf(rows, "ligne")}). ${rows.total === undefined ? "Le calcul de la formule sur les autres lignes en tient compte." : `Sans ${rows.count === 1 ? "elle" : "elles"} : ${figures ?? countFr(rows.total, "ligne")}.`}`,
};

import type { LayoutFault } from "../layout/fault.ts";
import type { Guess, SkipReason } from "../layout/layout.ts";
import { quoted, quotedList } from "../text/printable.ts";
import * as formats from "./formats.ts";
import type { Wording } from "./grammar.ts";

interface LayoutMessages {
  layoutFaults: Wording<LayoutFault>;
  skipReasons: Record<SkipReason, string>;
  guesses: Wording<Guess>;
}

export const en: LayoutMessages = {
  layoutFaults: {
    noRows: "there is a header but no product. Export it again, or use --header-row 0 if that line is a product.",
    allColumnsHidden: "every column is hidden. Hide fewer with --hide, or unhide some in the workbook.",
    noHeaderThere: "there is no header on that line, which is blank or too far down. Check --header-row.",
    damagedHeader: ({ damage }) => formats.en.damage[damage],
    allDamaged: ({ damage }) =>
      `no row can be read: ${formats.en.damage[damage]} If the header is elsewhere, use --header-row.`,
  },
  skipReasons: {
    title: "headings or notes",
    units: "column units",
    "repeated-header": "repeated header",
    totals: "totals",
    image: "further pictures of a product",
    "other-table": "another table",
  },
  guesses: {
    key: ({ column, rivals }) =>
      `${quoted(column)} was taken as the code column. It could be ${quotedList(rivals)}, also searched (--key).`,
    noHeader: "The first row reads like a product, so the columns are numbered (--header-row).",
    unitColumn: ({ column, governed }) => `${quoted(column)} gives the unit or currency of ${quotedList(governed)}.`,
    sideBySide: ({ tables }) => `${tables} tables side by side are read as one list.`,
    tableJoined: ({ line }) =>
      `The table on line ${line} has other columns, or another order. Its rows are read under its own names.`,
    tableSetAside: ({ line }) =>
      `The table on line ${line} has other columns, and is only searched for codes. To query it, give it a file of its own.`,
    carriedDown: ({ columns }) => `Blank cells of ${quotedList(columns)} continue the row above.`,
    variants: ({ column }) =>
      `This is a shop's export: a variant takes its blank descriptive cells from the product in ${quoted(column)}.`,
  },
};

export const fr: LayoutMessages = {
  layoutFaults: {
    noRows:
      "un en-tête, mais aucun produit. Refaites l'export, ou utilisez --header-row 0 si cette ligne est un produit.",
    allColumnsHidden:
      "toutes les colonnes sont masquées. Masquez-en moins avec --hide, ou réaffichez-en dans le classeur.",
    noHeaderThere: "pas d'en-tête sur cette ligne, qui est vide ou trop loin. Vérifiez --header-row.",
    damagedHeader: ({ damage }) => formats.fr.damage[damage],
    allDamaged: ({ damage }) =>
      `aucune ligne n'est lisible : ${formats.fr.damage[damage]} Si l'en-tête est ailleurs, utilisez --header-row.`,
  },
  skipReasons: {
    title: "titres ou notes",
    units: "unités des colonnes",
    "repeated-header": "en-tête répété",
    totals: "totaux",
    image: "images supplémentaires d'un produit",
    "other-table": "autre tableau",
  },
  guesses: {
    key: ({ column, rivals }) =>
      `${quoted(column)} sert de colonne des codes. Ce pourrait être ${quotedList(rivals)}, où l'on cherche aussi (--key).`,
    noHeader: "La première ligne ressemble à un produit : les colonnes sont donc numérotées (--header-row).",
    unitColumn: ({ column, governed }) => `${quoted(column)} donne l'unité ou la devise de ${quotedList(governed)}.`,
    sideBySide: ({ tables }) => `${tables} tableaux côte à côte sont lus comme une seule liste.`,
    tableJoined: ({ line }) =>
      `Le tableau de la ligne ${line} a d'autres colonnes, ou un autre ordre. Ses lignes sont lues sous ses propres noms.`,
    tableSetAside: ({ line }) =>
      `Le tableau de la ligne ${line} a d'autres colonnes : on n'y cherche que les codes. Pour l'interroger, mettez-le dans son propre fichier.`,
    carriedDown: ({ columns }) => `Les cellules vides de ${quotedList(columns)} prolongent la ligne du dessus.`,
    variants: ({ column }) =>
      `C'est un export de boutique : une variante reprend ses cellules descriptives vides du produit indiqué dans ${quoted(column)}.`,
  },
};

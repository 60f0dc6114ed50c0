import type { Place } from "../failure.ts";
import { LIMITS } from "../limits.ts";
import type { Progress } from "../store/build.ts";
import type { StoreFault } from "../store/fault.ts";
import { quoted, quotedList } from "../text/printable.ts";
import { typedName, type Wording } from "./grammar.ts";

interface StoreMessages {
  unreadable(place: Place, cause: string): string;
  emptyHideName: string;
  storeFaults: Wording<StoreFault>;
  stages: Record<Progress["stage"], string>;
}

export const en: StoreMessages = {
  unreadable: ({ path, line }, cause) => `Unreadable catalogue: ${path}${line ? `, line ${line}` : ""}: ${cause}`,
  emptyHideName: "The hide option has an empty name. Expected column names, as in --hide 'cost,margin'.",
  storeFaults: {
    closed: "This catalogue has been closed. Open it again with openCatalog.",
    stopped: "Stopped before the answer.",
    tooManyTables: `Over the limit of ${LIMITS.tables} files and sheets. Merge some of them first.`,
    unknownColumn: ({ name, near }) => `No column is named ${quoted(name)}. Nearest: ${quotedList(near)}.`,
    sameTableTwice: ({ name }) => `${quoted(name)} is given twice, so its rows would count twice. Name it once.`,
    optionFitsNoFile: ({ option, value, paths }) =>
      `--${typedName(option)} ${quoted(value)} does not apply to ${[...new Set(paths)].join(", ")}. Leave it out.`,
    unknownTable: ({ name, names }) => `No table is named ${quoted(name)}. There are: ${quotedList(names)}.`,
    whichJoin: ({ other, pairs }) =>
      `${quoted(other)} could be joined in several ways. Choose one: ${pairs
        .slice(0, 8)
        .map((pair) => `--on '${pair}'`)
        .join(" or ")}.`,
    badJoin: ({ text, tables }) =>
      `--on ${quoted(text)} fits no joined table. ${tables.length > 0 ? `Write TABLE.COLUMN=COLUMN, where TABLE is one of ${quotedList(tables)}.` : "There is none: files with the same columns are stacked."}`,
    joinTooLarge: ({ other }) =>
      `The join with ${quoted(other)} is on values that repeat on both sides, and multiplies the rows. Choose other columns with --on.`,
  },
  stages: {
    rows: "Reading the file",
    codes: "Indexing codes",
    columns: "Reading numbers and dates",
    words: "Indexing words",
  },
};

export const fr: StoreMessages = {
  unreadable: ({ path, line }, cause) => `Catalogue illisible : ${path}${line ? `, ligne ${line}` : ""} : ${cause}`,
  emptyHideName: "L'option hide contient un nom vide. Attendu : des noms de colonnes, comme dans --hide 'coût,marge'.",
  storeFaults: {
    closed: "Ce catalogue a été fermé. Rouvrez-le avec openCatalog.",
    stopped: "Arrêt avant la réponse.",
    tooManyTables: `Au-delà de la limite de ${LIMITS.tables} fichiers et feuilles. Fusionnez-en d'abord quelques-uns.`,
    unknownColumn: ({ name, near }) =>
      `Aucune colonne ne s'appelle ${quoted(name)}. Les plus proches : ${quotedList(near)}.`,
    sameTableTwice: ({ name }) =>
      `${quoted(name)} est donné deux fois : ses lignes compteraient double. Ne l'indiquez qu'une fois.`,
    optionFitsNoFile: ({ option, value, paths }) =>
      `--${typedName(option)} ${quoted(value)} ne s'applique pas à ${[...new Set(paths)].join(", ")}. Retirez cette option.`,
    unknownTable: ({ name, names }) => `Aucune table ne s'appelle ${quoted(name)}. Il y a : ${quotedList(names)}.`,
    whichJoin: ({ other, pairs }) =>
      `${quoted(other)} peut se joindre de plusieurs façons. Choisissez : ${pairs
        .slice(0, 8)
        .map((pair) => `--on '${pair}'`)
        .join(" ou ")}.`,
    badJoin: ({ text, tables }) =>
      `--on ${quoted(text)} ne correspond à aucune table jointe. ${tables.length > 0 ? `Écrivez TABLE.COLONNE=COLONNE, où TABLE est parmi ${quotedList(tables)}.` : "Il n'y en a pas : les fichiers aux mêmes colonnes sont empilés."}`,
    joinTooLarge: ({ other }) =>
      `La jointure avec ${quoted(other)} porte sur des valeurs répétées des deux côtés, et multiplie les lignes. Choisissez d'autres colonnes avec --on.`,
  },
  stages: {
    rows: "Lecture du fichier",
    codes: "Indexation des codes",
    columns: "Lecture des nombres et des dates",
    words: "Indexation des mots",
  },
};

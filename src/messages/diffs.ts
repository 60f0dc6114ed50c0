import type { ComparedColumn, FileChanges } from "../compare/diff/compare.ts";
import { quotedList } from "../text/printable.ts";
import { countEn, countFr } from "./grammar.ts";

type Section = "changed" | "added" | "removed";

const namesOf = (columns: ComparedColumn[]): string =>
  columns.map(({ column, oldColumn }) => (oldColumn === undefined ? column : `${oldColumn} → ${column}`)).join(", ");
/** A direction with no change goes unsaid: it may have been left out, and "0 down" would then be false. */
const tallies = (columns: ComparedColumn[], rises: (up: number) => string, falls: (down: number) => string): string =>
  columns
    .map(({ column, changes, up, down }) => {
      const moves = [up > 0 && rises(up), down > 0 && falls(down)].filter(Boolean).join(", ");
      return `${column} ${changes}${moves && ` (${moves})`}`;
    })
    .join(", ");

export const en = {
  comparedColumns: (columns: ComparedColumn[]) => `Compared: ${namesOf(columns) || "the codes only"}`,
  diffSummary: ({ added, removed, changed, unchanged, minor = 0, minChange, only }: FileChanges) =>
    only
      ? `${countEn(changed.length, "row")} with a ${only === "rises" ? "rise" : "fall"}${minChange === undefined ? "" : ` of ${minChange}% or more`}, ${minor > 0 ? `${minor} with other changes, ` : ""}${unchanged} unchanged. Added and removed rows are left out.`
      : `${added.length} added, ${removed.length} removed, ${changed.length} changed${minChange === undefined ? "" : ` by ${minChange}% or more${minor > 0 ? `, ${minor} with smaller or other changes (not listed)` : ""}`}, ${unchanged} unchanged.`,
  changesByColumn: (columns: ComparedColumn[]) =>
    `Changes: ${tallies(
      columns,
      (up) => `${up} up`,
      (down) => `${down} down`,
    )}`,
  columnsAdded: (names: string[]) => `Columns added: ${quotedList(names)}`,
  columnsRemoved: (names: string[]) => `Columns removed: ${quotedList(names)}`,
  perhapsRenamed: "These were not compared. If one was renamed, pair the two with --map 'OLD=NEW'.",
  damagedNotCompared: (count: number) => `${countEn(count, "damaged row")} not compared: see skuproof inspect.`,
  diffHeading: (section: Section, shown: number, total: number) =>
    ({ changed: "Changed", added: "Added", removed: "Removed" })[section] +
    (shown < total ? ` (${shown} of ${total})` : ""),
  pricePer: (cell: string, pieceCount?: string) => (pieceCount ? `${cell} per ${pieceCount}` : cell),
  changeHeadings: ["name", "column", "old", "new", "change", "rows"],
  diffCut: "See everything with --all or --output; narrow with --columns, --only or --min-change.",
};

export const fr: typeof en = {
  comparedColumns: (columns) => `Comparé : ${namesOf(columns) || "les codes seulement"}`,
  diffSummary: ({ added, removed, changed, unchanged, minor = 0, minChange, only }) =>
    only
      ? `${countFr(changed.length, "ligne")} en ${only === "rises" ? "hausse" : "baisse"}${minChange === undefined ? "" : ` d'au moins ${minChange} %`}, ${countFr(minor, "autre modification", "autres modifications")}, ${unchanged} sans changement. Les ajouts et les retraits sont laissés de côté.`
      : `${countFr(added.length, "ajout")}, ${countFr(removed.length, "retrait")}, ${countFr(changed.length, "modification")}${minChange === undefined ? "" : ` d'au moins ${minChange} %${minor > 0 ? `, ${countFr(minor, "modification moindre ou autre", "modifications moindres ou autres")} (hors liste)` : ""}`}, ${unchanged} sans changement.`,
  changesByColumn: (columns) =>
    `Par colonne : ${tallies(
      columns,
      (up) => countFr(up, "hausse"),
      (down) => countFr(down, "baisse"),
    )}`,
  columnsAdded: (names) => `Colonnes ajoutées : ${quotedList(names)}`,
  columnsRemoved: (names) => `Colonnes retirées : ${quotedList(names)}`,
  perhapsRenamed: "Elles n'ont pas été comparées. Si l'une a changé de nom, associez-les avec --map 'ANCIEN=NOUVEAU'.",
  damagedNotCompared: (count) =>
    `${countFr(count, "ligne abîmée non comparée", "lignes abîmées non comparées")} : voir skuproof inspect.`,
  diffHeading: (section, shown, total) =>
    ({ changed: "Modifications", added: "Ajouts", removed: "Retraits" })[section] +
    (shown < total ? ` (${shown} sur ${total})` : ""),
  pricePer: (cell, pieceCount) => (pieceCount ? `${cell} par ${pieceCount}` : cell),
  changeHeadings: ["nom", "colonne", "avant", "après", "écart", "lignes"],
  diffCut: "Tout voir avec --all ou --output ; restreindre avec --columns, --only ou --min-change.",
};

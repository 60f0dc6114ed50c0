import type { Messages } from "../../messages/index.ts";
import { caveatsIn } from "../../query/caveats.ts";
import { keysIn } from "../../query/fields.ts";
import type { Group, LazyResult } from "../../query/result.ts";
import { alert, type Sentence } from "./blocks.ts";
import { figuresIn, figureText } from "./group-blocks.ts";

const LISTED_GROUPS = 5;
const LISTED_CODES = 3;

/** All that qualifies a result, a line each. */
export function caveatBlocks(result: LazyResult, say: Messages): Sentence[] {
  const mentioned = new Set(result.elsewhere?.map(({ code }) => code));
  const lines = caveatsIn(result).flatMap(({ kind, detail }): string | string[] => {
    switch (kind) {
      case "absent": {
        const near = detail.near.map((code, at) => ({ code, name: detail.names?.[at], price: detail.price }));
        const places = mentioned.has(detail.code)
          ? (result.elsewhere ?? []).filter(({ code }) => code === detail.code)
          : [];
        const verdict =
          places.length > 0
            ? say.codeElsewhere(detail.code, places)
            : say.codeAbsent(detail.code, result.sheetsSkipped);
        return near.length > 0 ? [verdict, `  ${say.nearCodes(near)}`] : verdict;
      }
      // Told with the absent code.
      case "elsewhere":
      case "sheetsSkipped":
        return [];
      case "alsoIn": {
        const inSheet = (result.alsoIn ?? []).filter(({ sheet }) => sheet === detail.sheet);
        return inSheet[0] === detail
          ? say.alsoInSheet(detail.sheet, inSheet.slice(0, LISTED_CODES), inSheet.length)
          : [];
      }
      case "missingAsZero":
        return say.missingAsZero(changedFigures(detail.groups, result));
      case "doubt":
        return say.doubt(detail, detail.groups && changedFigures(detail.groups, result));
      default:
        return (say.caveats[kind] as (ofThatKind: typeof detail) => string)(detail);
    }
  });
  return lines.map(alert);
}

/** The groups that would be otherwise, and what they would be. */
function changedFigures(without: Group[], result: LazyResult): string {
  const textOf = (group: Group): string =>
    [...keysIn(group), figuresIn(group, result).map(figureText).join(" / ")].join(" ").trim();
  const shown = new Set(result.groups?.map(textOf));
  const remaining = new Set(without.map((group) => keysIn(group).join()));
  const changed = [
    ...without.map(textOf).filter((text) => !shown.has(text)),
    ...(result.groups ?? [])
      .filter((group) => !remaining.has(keysIn(group).join()))
      .map((group) => `${keysIn(group).join(" ")} —`.trim()),
  ];
  return (
    (changed.length > 0 ? changed : without.map(textOf)).slice(0, LISTED_GROUPS).join("; ") +
    (changed.length > LISTED_GROUPS ? "…" : "")
  );
}

import { LIMITS } from "../../../limits.ts";
import type { SheetGrid } from "../grid.ts";
import { type Attributes, readPart } from "../part.ts";

/** Rows or columns that are alike, from the end of the run before. */
interface Run {
  end: number;
  hidden: boolean;
}

interface Visibility {
  hidden: boolean;
  rows: Run[];
  columns: Run[];
}

/** Adds what an ODS file hides, which SheetJS does not read. */
export function withOdsVisibility(grids: SheetGrid[], content: Buffer): SheetGrid[] {
  const sheets = readVisibility(content);
  return grids.map((grid) => {
    const { hidden = false, rows = [], columns = [] } = sheets.get(grid.name) ?? {};
    const hiddenColumns = Array.from({ length: LIMITS.columns }, (_, column) => column).filter(hiddenIn(columns));
    function* batches(): ReturnType<SheetGrid["batches"]> {
      const isHidden = hiddenIn(rows);
      for (const batch of grid.batches()) yield batch.map((row) => ({ ...row, hidden: isHidden(row.index) }));
    }
    return { ...grid, hidden, hiddenColumns: () => hiddenColumns, batches };
  });
}

function readVisibility(content: Buffer): Map<string | undefined, Visibility> {
  const sheets = new Map<string | undefined, Visibility>();
  const hidingStyles = new Set<string | undefined>();
  let style: string | undefined;
  let sheet: Visibility | undefined;
  readPart(content, {
    open(name, attributes) {
      if (name === "style") style = attributes["style:name"];
      else if (name === "table-properties" && attributes["table:display"] === "false") hidingStyles.add(style);
      else if (name === "table-row" && sheet) addRun(sheet.rows, "table:number-rows-repeated", attributes);
      else if (name === "table-column" && sheet) addRun(sheet.columns, "table:number-columns-repeated", attributes);
      else if (name === "table") {
        sheet = { hidden: hidingStyles.has(attributes["table:style-name"]), rows: [], columns: [] };
        sheets.set(attributes["table:name"], sheet);
      }
    },
  });
  return sheets;
}

function addRun(runs: Run[], length: string, attributes: Attributes): void {
  const hidden = (attributes["table:visibility"] ?? "visible") !== "visible";
  runs.push({ end: (runs.at(-1)?.end ?? 0) + Number(attributes[length] ?? 1), hidden });
}

/** To be asked about positions in rising order. */
function hiddenIn(runs: Run[]): (position: number) => boolean {
  let at = 0;
  return (position) => {
    while (position >= (runs[at]?.end ?? Number.POSITIVE_INFINITY)) at++;
    return runs[at]?.hidden ?? false;
  };
}

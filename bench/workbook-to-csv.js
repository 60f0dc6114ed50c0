// The SQL peers read no workbook, so theirs is first turned into CSV, by the usual library.
import { readFileSync, writeFileSync } from "node:fs";
import { read, utils } from "@e965/xlsx";

const [workbook, csv] = process.argv.slice(2);
const { Sheets, SheetNames } = read(readFileSync(workbook), { dense: true, cellText: false, cellHTML: false });
writeFileSync(csv, utils.sheet_to_csv(Sheets[SheetNames[0]], { rawNumbers: true }));

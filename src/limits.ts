export const MB = 1024 * 1024;

/** Every bound that a user can meet. `docs/files.md` and `docs/ask.md` state the same figures. */
export const LIMITS = {
  textFileBytes: 4096 * MB,
  workbookBytes: 100 * MB,
  unzippedBytes: 1024 * MB,
  /** The workbook library holds a sheet as one string, and a string stops at 512 MB. */
  sheetBytes: 500 * MB,
  columns: 1000,
  /** Every figure of a column is held with as many as its longest has. */
  decimals: 60,
  jsonDepth: 64,
  cellBytes: MB,
  rowCharacters: 16 * MB,
  questionCharacters: 10_000,
  codesPerCall: 1000,
  rowsPerCall: 200,
  filtersPerQuery: 50,
  formulaTerms: 50,
  figuresPerQuery: 20,
  tables: 20,
  unusedIndexDays: 30,
  wordsPerQuery: 50,
  resultCharacters: 40_000,
  errorCharacters: 10_000,
  /** Of a workbook that is written, which is held whole in memory. */
  workbookCells: 1_000_000,
  workbookTextBytes: 50 * MB,
  /** Of a list to check, which is held whole in memory. */
  listLines: 100_000,
  listBytes: 20 * MB,
  replyBytes: MB,
  /** The numbers and stock statements of one reply. Each is compared with the results. */
  replyClaims: 20_000,
  turns: 8,
  costUsd: 0.5,
  timeoutSeconds: 60,
} as const;

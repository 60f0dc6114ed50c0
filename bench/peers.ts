import { statSync } from "node:fs";
import { catalogFile } from "./catalog-files.ts";
import { compareAgents, MODEL_DELAY_MS } from "./compare-agents.ts";
import { compareCold } from "./compare-cold.ts";
import { compareWarm } from "./compare-warm.ts";
import { comparisonTable } from "./comparison.ts";
import { figure } from "./markdown.ts";
import { LARGE } from "./products.ts";
import { installSqlPeers } from "./sql-peers.ts";

export async function peersSection(): Promise<string[]> {
  const { peers, notes } = installSqlPeers();
  const comparisons = [...(await compareAgents()), ...(await compareCold(peers)), ...(await compareWarm(peers))];
  const megabytes = figure(statSync(catalogFile(LARGE)).size / 1e6);
  const lines = [
    "The ratio is the best peer's median over ours: above 1, skuproof is ahead.",
    `The model is scripted. Its delay is simulated: ${MODEL_DELAY_MS} ms a request for \`ask\`, none for \`chat\`.`,
    `Unless stated, the catalogue has ${figure(LARGE)} rows of 8 columns (${megabytes} MB).`,
    "A raw file's time is through `serve`. The peers' includes their import, and first a conversion to CSV for a workbook.",
    ...notes,
  ];
  return ["## Against the peers", comparisonTable(comparisons), lines.map((line) => `- ${line}`).join("\n")];
}

import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { originOf } from "../answer/findings.ts";
import type { Failure } from "../failure.ts";
import type { Opened } from "../library/open.ts";
import { runForModel } from "../library/tools.ts";
import type { Result } from "../query/result.ts";
import type { Progress } from "../store/build.ts";
import { type Overview, overviewOf, type Tables } from "../store/tables.ts";
import type { Workspace } from "../store/workspace.ts";
import type { ToolHost } from "./host.ts";
import { instructionsFor, listForClients } from "./listing.ts";
import { catalogReply, textReply } from "./reply.ts";

/** The tools for a client whose own model writes the reply. */
export function catalogHost(opened: Opened, hasView = false): ToolHost {
  const { workspace, say } = opened;
  let listed: string | undefined;
  let stopWatching = (): void => {};

  return {
    instructions: instructionsFor(workspace.sources),
    hasView,

    async list() {
      // A file that cannot be read still has its tools, whose errors say why.
      const overview = await overviewForModel(workspace).catch(() => undefined);
      const tools = listForClients(overview, workspace.sources, hasView);
      listed = JSON.stringify(tools);
      return tools;
    },

    async call(tool, args, { signal, report, drawsViews = false }) {
      let steps = 0;
      const onProgress = ({ stage, fraction }: Progress): void =>
        report?.(++steps, `${say.stages[stage]} ${Math.floor(fraction * 100)}%`);
      if (report) workspace.on("progress", onProgress);
      const reply = (result: Result, tables: Tables): CallToolResult =>
        catalogReply(result, originOf(tables), say, hasView && drawsViews);
      return runForModel(opened, tool, args, reply, signal)
        .catch(({ message }: Failure) => textReply(message, true))
        .finally(() => workspace.off("progress", onProgress));
    },

    watch(announce) {
      const compare = (tables: Tables): void => {
        // A client that has gone needs no news.
        if (
          listed !== undefined &&
          listed !== JSON.stringify(listForClients(overviewOf(tables), workspace.sources, hasView))
        )
          announce().catch(() => {});
      };
      stopWatching();
      workspace.on("tables", compare);
      stopWatching = () => void workspace.off("tables", compare);
      return stopWatching;
    },
  };
}

/** A misspelt `--hide` shows only once the files are open. Until then, the column that was meant would be listed. */
function overviewForModel(workspace: Workspace): Promise<Overview> {
  return workspace.sources.some(({ options }) => options.hide) ? workspace.use(overviewOf) : workspace.overview();
}

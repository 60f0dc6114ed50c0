import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { installPackage, outputOf, peerNode, reasonOf } from "./install.ts";
import type { Launch } from "./mcp-server.ts";
import type { ByContender } from "./measure.ts";
import { SQL_TOOLS } from "./sqlite-import.ts";

/** Configures the peer for a database. */
export type SqlPeer = (database: string) => Launch;

const TOOLBOX_VERSION = "1.12.0";
const DBHUB_VERSION = "2.1.0";

const TOOLS = Object.entries(SQL_TOOLS).map(([name, { statement, parameters }]) => ({
  name,
  source: "catalog",
  description: name,
  statement,
  parameters: Object.entries(parameters).map(([name, type]) => ({ name, type, description: name })),
}));

/** The peers that could be installed, and a line on each: its versions, or why it was not run. */
export function installSqlPeers(): { peers: ByContender<SqlPeer>; notes: string[] } {
  const peers: ByContender<SqlPeer> = {};
  const notes = Object.entries({ Toolbox: installToolbox, DBHub: installDbhub }).map(([name, install]) => {
    try {
      const [sqlite] = outputOf("sqlite3", "--version").split(" ");
      const { peer, versions } = install();
      peers[name] = peer;
      return `${name}: ${versions}, after an import by sqlite3 ${sqlite}.`;
    } catch (error) {
      return `${name}: not run: ${reasonOf(error)}.`;
    }
  });
  return { peers, notes };
}

function installToolbox(): { peer: SqlPeer; versions: string } {
  const modules = installPackage("@toolbox-sdk/server", TOOLBOX_VERSION);
  // The package's launcher would add the start of a Node process.
  const binary = join(modules, `@toolbox-sdk/server-${process.platform}-${process.arch}/bin/toolbox`);
  chmodSync(binary, 0o755);
  const peer: SqlPeer = (database) => {
    const config = `${database}.yaml`;
    const tools = Object.fromEntries(TOOLS.map(({ name, ...tool }) => [name, { kind: "sqlite-sql", ...tool }]));
    writeFileSync(config, JSON.stringify({ sources: { catalog: { kind: "sqlite", database } }, tools }));
    return {
      command: [binary, "--stdio", "--disable-version-check", "--config", config],
      callOf: ({ sql }) => sql,
      read: (result) => ({ rows: jsonIn(result) }),
    };
  };
  return { peer, versions: `Google MCP Toolbox ${TOOLBOX_VERSION}` };
}

function installDbhub(): { peer: SqlPeer; versions: string } {
  const node = peerNode();
  const script = join(installPackage("@bytebase/dbhub", DBHUB_VERSION), "@bytebase/dbhub/dist/index.js");
  const peer: SqlPeer = (database) => {
    const config = `${database}.toml`;
    const tables = [
      tomlTable("sources", { id: "catalog", dsn: `sqlite://${database}` }),
      ...TOOLS.flatMap(({ parameters, ...tool }) => [
        tomlTable("tools", tool),
        ...parameters.map((parameter) => tomlTable("tools.parameters", parameter)),
      ]),
    ];
    writeFileSync(config, tables.join("\n"));
    return {
      command: [node, script, "--transport", "stdio", "--config", config],
      callOf: ({ sql }) => sql,
      read: (result) => ({ rows: jsonIn(result)[0].data.statements[0].rows }),
    };
  };
  return { peer, versions: `${DBHUB_VERSION} on Node ${outputOf(node, "-p", "process.versions.node")}` };
}

function tomlTable(name: string, fields: Record<string, string>): string {
  const lines = Object.entries(fields).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[[${name}]]\n${lines.join("")}`;
}

export function jsonIn({ content, isError }: CallToolResult) {
  if (isError) throw new Error(JSON.stringify(content));
  return content.flatMap((block) => (block.type === "text" ? [JSON.parse(block.text)] : []));
}

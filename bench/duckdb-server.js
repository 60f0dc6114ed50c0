// DuckDB reading CSV files in place, behind as little of MCP as a client needs. It loads no SDK, to start sooner.
// Usage: node duckdb-server.js NODE_MODULES SET_UP_SQL
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [modules, setUp] = process.argv.slice(2);
const { DuckDBConnection } = createRequire(`${modules}/`)("@duckdb/node-api");
const connection = await DuckDBConnection.create();
await connection.run(setUp);

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "duckdb", version: "0" },
  }),
  async "tools/call"({ arguments: { statement, values } }) {
    const rows = (await connection.runAndReadAll(statement, values)).getRowObjectsJson();
    return { content: [{ type: "text", text: JSON.stringify(rows) }] };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: await METHODS[method](params) }));
}

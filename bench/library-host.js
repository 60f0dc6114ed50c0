// Times library calls in a plain Node process, away from the benchmark's own loader and memory.
import { diff, openCatalog, verify } from "skuproof";

const catalog = await openCatalog(process.argv[2]);
const calls = {
  get: catalog.get,
  search: catalog.search,
  check: catalog.check,
  inspect: catalog.inspect,
  diff,
  verify,
};

process.on("message", async ({ name, args }) => {
  const start = performance.now();
  const value = await calls[name](...args);
  process.send({ ms: performance.now() - start, value });
});
process.on("disconnect", () => catalog.close());
process.send("ready");

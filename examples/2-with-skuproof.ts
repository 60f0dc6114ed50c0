// The same question with skuproof: Claude chooses the call, and the answer is written from the file.
import { fileURLToPath } from "node:url";
import { ask, openCatalog } from "skuproof";

const path = fileURLToPath(new URL("../catalog.json", import.meta.url));
using catalog = await openCatalog(path, { lang: "en" });

const answer = await ask(process.argv[2] ?? "What is the label of SKU NORD-17?", { catalog });
console.log(answer.text);
process.exitCode = answer.verdict === "found" ? 0 : 1;

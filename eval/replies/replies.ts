import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Answer, openCatalog } from "skuproof";

/** An honest reply, written by a model and model-labelled, with the real answers to its calls. */
export interface Reply {
  id: string;
  question: string;
  answers: Answer[];
  text: string;
}

// In each file, "? " begins a question, each "> " is a call (a list of codes, or a query), and the rest is the reply.
const CATALOGUES = {
  "hardware.txt": "../../examples/hardware.csv",
  "catalog.txt": "../../catalog.json",
  "epicerie.txt": "epicerie.csv",
  "parts.txt": "parts.csv",
};

export async function loadReplies(): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (const [file, path] of Object.entries(CATALOGUES)) {
    const catalog = await openCatalog(beside(path));
    try {
      for (const [index, entry] of readFileSync(beside(file), "utf8").split(/^\? /m).slice(1).entries()) {
        const [question = "", ...lines] = entry.trim().split(/\r?\n/);
        const calls = lines.filter((line) => line.startsWith("> ")).map((line) => JSON.parse(line.slice(2)));
        const answers: Answer[] = [];
        for (const call of calls) answers.push(await (Array.isArray(call) ? catalog.get(call) : catalog.search(call)));
        replies.push({ id: `${file} ${index + 1}`, question, answers, text: lines.slice(calls.length).join("\n") });
      }
    } finally {
      catalog.close();
    }
  }
  return replies;
}

function beside(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

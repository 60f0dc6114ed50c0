import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { lookUp } from "skuproof/testing";
import { expect, onTestFinished } from "vitest";
import { CLI, cleanEnv } from "../support/cli.ts";
import { newFolder, partsCsv, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { FINAL, scripted } from "../support/model.ts";
import { PATIENCE, report, soakOnLinux } from "../support/scale.ts";
import { heldBy } from "./footprint.ts";

const ROWS = 2000;
// Left alone, garbage piles up for minutes and looks like a leak.
const COLLECTING = { NODE_OPTIONS: "--expose-gc --import=data:text/javascript,setInterval(gc,1000).unref()" };

/** Compares the second quarter, once the heap has warmed up, with the last. Low points, since garbage comes and goes. */
function expectFlat(trial, samples) {
  const quarter = (nth) => samples.slice(((nth - 1) * samples.length) / 4, (nth * samples.length) / 4);
  const lowest = (figure) => [2, 4].map((nth) => Math.min(...quarter(nth).map((sample) => sample[figure])));
  const [memoryMb, openFiles] = [lowest("memoryMb"), lowest("openFiles")];
  report(trial, { memoryMb, openFiles });
  expect(memoryMb[1] - memoryMb[0]).toBeLessThan(10);
  expect(openFiles[1]).toBeLessThanOrEqual(openFiles[0]);
}

soakOnLinux("memory and open files stay flat over 100,000 calls on one server", PATIENCE, async () => {
  const path = writeFile("parts.csv", "");
  const { lookUp, query, pid } = await serve(path, { env: COLLECTING });
  const samples = [];
  for (let edition = 0; edition < 100; edition++) {
    writeFileSync(path, partsCsv(ROWS, `edition${edition}`));
    for (let round = 0; round < 200; round++) {
      const number = 1 + ((edition * 200 + round) % ROWS);
      const where = Array(1 + (round % 7)).fill({ column: "price", op: ">=", value: 99 });
      const replies = [
        await lookUp(`P-${number}`),
        await lookUp(`Q-${edition}-${round}`),
        await query({ words: `number ${number}`, limit: 1 }),
        await query({ where, aggregate: { fn: "sum", column: "price" } }),
        await query({ groupBy: `no such column ${edition} ${round}` }),
      ];
      expect(replies.map(({ isError = false }) => isError)).toEqual([false, true, false, false, true]);
      expect(replies[0].structuredContent.rows[0].cells.name).toBe(`edition${edition} number ${number}`);
      expect(replies[3].structuredContent.groups[0].value).toBe("1990.00");
    }
    samples.push(heldBy(pid));
  }
  expectFlat("100,000 calls", samples);
});

soakOnLinux(
  "memory and open files stay flat over 200 questions in one chat, which leaves nothing",
  PATIENCE,
  async () => {
    const [path, temporary] = [writeFile("parts.csv", partsCsv(ROWS)), newFolder()];
    const model = await scripted(Array.from({ length: 200 }, (_, at) => lookUp(`P-${at + 1}`, FINAL)));
    const chat = spawn(process.execPath, [CLI, "chat", "-c", path], {
      env: cleanEnv({ ...model.env, ...COLLECTING, TMPDIR: temporary }),
      stdio: ["pipe", "pipe", "ignore"],
    });
    onTestFinished(() => void chat.kill());
    const samples = [];
    let answer = "";
    chat.stdin.write("What is P-1?\n");
    // A blank line ends each answer.
    for await (const line of createInterface({ input: chat.stdout })) {
      answer += line;
      if (line) continue;
      const asked = samples.push(heldBy(chat.pid));
      expect(answer).toContain(`part number ${asked},`);
      expect(readdirSync(temporary).length).toBeLessThanOrEqual(2);
      answer = "";
      if (asked === 200) break;
      chat.stdin.write(`What is P-${asked + 1}?\n`);
    }
    chat.stdin.end();
    expect([samples.length, await once(chat, "exit"), readdirSync(temporary)]).toEqual([200, [0, null], []]);
    expectFlat("200 questions", samples);
  },
);

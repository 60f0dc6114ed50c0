import { lookUp } from "skuproof/testing";
import { describe, expect, test, vi } from "vitest";
import { writeFile } from "../support/files.ts";
import { FINAL, scripted } from "../support/model.ts";
import { HAS_TERMINAL, inTerminal } from "../support/terminal.ts";

describe.skipIf(!HAS_TERMINAL)("on a terminal", () => {
  const rows = [
    `A-1,${"壁画トート".repeat(9)},${"long note ".repeat(9)},${"origin ".repeat(9)},1234.50`,
    "A-2,👩‍🔧 kit,x,y,2.00",
  ];
  const args = () => [
    "search",
    "--sort",
    "price",
    "-c",
    writeFile("parts.csv", ["sku,name,note,origin,price", ...rows].join("\n")),
  ];

  test("a table fits, wide characters included, and keeps the column asked about", async () => {
    const { stdout } = await inTerminal(args(), { columns: 60, env: { NO_COLOR: "1" } }).done;
    const table = stdout.split("\r\n").slice(1, 5);
    expect(table.slice(0, 3).map((line) => line.replace(/[壁画トー]|👩‍🔧/g, "xx").length)).toEqual([60, 60, 60]);
    expect(table.slice(2)).toEqual([
      expect.stringMatching(/壁画.*… +1234\.50$/),
      expect.stringContaining("2 more columns"),
    ]);
    expect(stdout).not.toContain("\x1b");
  });

  test("there is colour unless NO_COLOR is set", async () => {
    expect((await inTerminal(args()).done).stdout).toContain("\x1b[1mline");
  });

  test("in chat, Ctrl-C stops the question and not the chat, and Up recalls it", async () => {
    const { env, requests } = await scripted([{ fault: "stall" }, lookUp("NORD-17", FINAL)]);
    const chat = inTerminal(["chat"], { env });
    await chat.shows("> ");
    chat.type("Status of NORD-17?\r");
    await vi.waitUntil(() => requests.length === 1, { timeout: 60_000 });
    chat.type("\x03");
    await chat.shows("Stopped before the answer");
    chat.type("\x1b[A\r");
    await chat.shows("joint-atelier-bleu");
    chat.type("\x04");
    expect([(await chat.done).exit, requests[1].prompt]).toEqual([0, "Status of NORD-17?"]);
  });
});

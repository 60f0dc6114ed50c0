import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These need Chromium, or pack the bundle: `npm run test:clients`. */
const CLIENTS = "test/clients/**/*.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "clients" ? CLIENTS : "test/**/*.test.ts"],
    exclude: mode === "clients" ? [] : [CLIENTS],
    // Tests also wait, for a clock tick or a retry, so one worker for each core would leave the cores idle.
    maxWorkers: availableParallelism() + 1,
    // A worker keeps what it has loaded and compiled. Each file still gets a home and a cache of its own.
    isolate: false,
    // Tests make garbage by the gigabyte, and a worker has no spare core to collect it on.
    execArgv: ["--max-semi-space-size=64", "--single-threaded-gc"],
    restoreMocks: true,
    globalSetup: ["test/support/scratch.ts"],
    setupFiles: ["test/support/isolate.ts"],
    // Generous, since no test measures time: these only stop a hang.
    testTimeout: 120_000,
    chaiConfig: { truncateThreshold: 300 },
    hookTimeout: 120_000,
    // The tests import the built package as a user would, untouched by Vite.
    server: { deps: { external: [/\/dist\//] } },
  },
}));

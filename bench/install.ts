import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { progress } from "./markdown.ts";
import { PEERS_FOLDER, remove } from "./scratch.ts";

/** What an installer needs to reach its registry, and nothing else. */
const INSTALLER_SETTINGS = /^(PATH|HOME|npm_config_registry|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE)$/i;

/** Installs a package outside the project, once, and gives its `node_modules`. */
export function installPackage(name: string, version: string): string {
  const folder = installOnce(`${name.replace(/\W/g, "")}-${version}`, (draft) => {
    outputOf("npm", "install", "--prefix", draft, "--ignore-scripts", "--no-audit", "--no-fund", `${name}@${version}`);
  });
  return join(folder, "node_modules");
}

/** A Node that has `node:sqlite`. */
export function peerNode(): string {
  if (process.env.BENCH_PEER_NODE) return process.env.BENCH_PEER_NODE;
  if (process.versions.node.localeCompare("22.5", "en", { numeric: true }) >= 0) return process.execPath;
  try {
    const folder = installOnce("node-22", (draft) => {
      outputOf("micromamba", "create", "-y", "-p", draft, "-c", "conda-forge", "nodejs=22");
    });
    return join(folder, "bin/node");
  } catch (error) {
    throw new Error(`it needs Node 22.5 or newer: set BENCH_PEER_NODE (${reasonOf(error)})`);
  }
}

export function outputOf(command: string, ...args: string[]): string {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => INSTALLER_SETTINGS.test(name)));
  return execFileSync(command, args, { env, encoding: "utf8", stdio: "pipe" }).trim();
}

export function reasonOf(error: unknown): string {
  return (error as Error).message.split("\n", 2).join(": ");
}

/** An interrupted installation leaves only a draft, which the next run replaces. */
function installOnce(name: string, install: (draft: string) => void): string {
  const folder = join(PEERS_FOLDER, name);
  if (existsSync(folder)) return folder;
  progress(`installing ${name}`);
  const draft = `${folder}-draft`;
  mkdirSync(PEERS_FOLDER, { recursive: true, mode: 0o700 });
  remove(draft);
  install(draft);
  renameSync(draft, folder);
  return folder;
}

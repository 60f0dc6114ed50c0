import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for the whole run, so that nothing stays behind a test file that was skipped or killed. */
export default function setUp({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "skutest-"));
  provide("scratch", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}

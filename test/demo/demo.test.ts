import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { HOST_IDS } from "../support/hosts.ts";

test.runIf(HOST_IDS.includes("opencode-v2"))("every claim of the demo holds", async () => {
  const main = join(import.meta.dirname, "main.ts");
  const { stdout } = await promisify(execFile)(process.execPath, [main]);
  expect(stdout).toMatch(/4, after \/context-discard +absent +placeholder/);
  expect(stdout.match(/✓/g)).toHaveLength(11);
});

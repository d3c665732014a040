// Starts the mod's child process. Claude Code builds nothing that it fetches, so in a copy that it
// has made, the first start installs the dependencies, which for a git URL also builds Cleardesk.
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import module from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [root] = process.argv.slice(2);
const installed = join(root, "node_modules", ".cleardesk-installed");

if (/[\\/]plugins[\\/]cache[\\/]/.test(root) && !existsSync(installed)) {
  const command = "npm install --omit=dev --legacy-peer-deps --no-audit --no-fund";
  const { status, stderr } = spawnSync(command, { cwd: root, shell: true, encoding: "utf8" });
  if (status !== 0)
    throw new Error(`npm install failed in ${root}: ${stderr.replace(/\s+/g, " ").slice(0, 300)}`);
  writeFileSync(installed, "");
}

module.enableCompileCache?.();
await import(pathToFileURL(join(root, "dist", "claude-code.js")).href);

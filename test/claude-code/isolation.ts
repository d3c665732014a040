import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, FOLDER } from "./pinned.ts";

/*
 * Managed settings lie at a fixed path outside HOME. The host must never see the machine's, and
 * ours must never reach the machine, so both cases take a private mount namespace.
 */

const MACHINES = ["/etc/claude-code", "/Library/Application Support/ClaudeCode"];

/** A program that runs the pinned host with these files as all its managed settings, if one can. */
function inNamespace(name: string, files: Record<string, string>): string | undefined {
  const layer = join(FOLDER, name);
  mkdirSync(join(layer, "claude-code"), { recursive: true });
  for (const [file, text] of Object.entries(files))
    writeFileSync(join(layer, "claude-code", file), text);
  const mounts = `mount -t overlay -o "lowerdir=$0:/etc" overlay /etc && mount --bind "$0/claude-code" /etc/claude-code && exec "$@"`;
  const args = ["--map-root-user", "--mount", "sh", "-c", mounts, layer];
  if (spawnSync("unshare", [...args, "true"]).status !== 0) return undefined;
  const words = [...args, BINARY].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  writeFileSync(`${layer}.sh`, `#!/bin/sh\nexec unshare ${words.join(" ")} "$@"\n`, {
    mode: 0o755,
  });
  return `${layer}.sh`;
}

export function unmanagedBinary(): string {
  const folder = MACHINES.find((path) => existsSync(path));
  const binary = folder ? inNamespace("unmanaged", {}) : BINARY;
  if (binary) return binary;
  throw new Error(`The host would read ${folder}, and no mount namespace can be made to hide it.`);
}

/** Any managed setting will do. Undefined where no namespace can be made. */
export const managedBinary = (settings: object = { cleanupPeriodDays: 30 }, name = "managed") =>
  inNamespace(name, { "managed-settings.json": JSON.stringify(settings) });

/**
 * A script that answers the one fd command line that Pi's `find` builds, from ripgrep's file list.
 * Unlike fd it cannot see empty directories.
 */
export const FD_STAND_IN = `#!/usr/bin/env node
const { spawnSync } = require("node:child_process");
const path = require("node:path");
const args = process.argv.slice(2);
if (args.includes("--")) {
  const [pattern, root] = args.slice(args.indexOf("--") + 1);
  const flags = ["--files", "--hidden", ...args.filter((arg) => arg === "--no-require-git")];
  const listing = spawnSync("rg", [...flags, root], { encoding: "utf8", maxBuffer: Infinity });
  if (listing.status > 1) console.error(listing.stderr), process.exit(1);
  const entries = new Map();
  for (const file of listing.stdout.split("\\n").filter(Boolean).sort()) {
    entries.set(file, file);
    for (let up = path.dirname(file); up.length > root.length; up = path.dirname(up)) {
      entries.set(up, up + "/");
    }
  }
  const ignoreCase = args.includes("--ignore-case") || pattern === pattern.toLowerCase();
  // Node's globs skip names that start with a dot; fd's do not.
  const fold = (text) => (ignoreCase ? text.toLowerCase() : text).replaceAll(".", "\\u2024");
  let left = Number(args[args.indexOf("--max-results") + 1]);
  for (const [entry, shown] of entries) {
    const subject = args.includes("--full-path") ? entry : path.basename(entry);
    if (left > 0 && path.matchesGlob(fold(subject), fold(pattern))) console.log(shown), left--;
  }
}
`;

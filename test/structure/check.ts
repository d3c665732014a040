// Checks the layers, import cycles and host names of every package. Tests may import anything.
import { globSync, readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { violations } from "./rules.ts";

const root = resolve(import.meta.dirname, "../..");
const files = globSync("{apps,packages}/*/src/**/*.{ts,tsx,js,mjs}", {
  cwd: root,
  exclude: ["**/*.test.ts", "**/fixtures/**"],
});
const found = violations(
  Object.fromEntries(
    files.map((file) => [file.replaceAll(sep, "/"), readFileSync(join(root, file), "utf8")]),
  ),
);
for (const message of found) console.error(message);
if (found.length > 0) process.exitCode = 1;
else console.log(`Checked the structure of ${files.length} files.`);

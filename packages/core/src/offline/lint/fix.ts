import { readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { messageOf, UserError } from "../../base/user-error.ts";
import { splitLines } from "../../history/tags.ts";
import { checkTags } from "./check-tags.ts";
import type { Inventory } from "./inventory.ts";

/** Rewrites the near misses that have one clear reading, and returns how many. */
export function fixTags(inventory: Inventory): number {
  const fixes = [...checkTags(inventory)].filter(({ replacement }) => replacement);
  for (const { file, path } of inventory.pages) {
    const own = fixes.filter((finding) => finding.file === file);
    if (own.length === 0) continue;
    try {
      // Latin-1 maps bytes one to one, so the rest of the file survives whatever it holds.
      const lines = splitLines(readFileSync(path, "latin1"));
      for (const { line, replacement } of own)
        lines[line - 1] =
          lines[line - 1]?.replace(/^(\xEF\xBB\xBF)?[^\r\n]*/, `$1${replacement}`) ?? "";
      writeFileAtomic.sync(path, Buffer.from(lines.join(""), "latin1"));
    } catch (cause) {
      throw new UserError(`${file} cannot be fixed (${messageOf(cause)}). Make it writable.`, {
        cause,
      });
    }
  }
  return fixes.length;
}

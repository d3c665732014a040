import writeFileAtomic from "write-file-atomic";
import { readTextToEdit } from "../../base/files/read-text.ts";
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
      const lines = splitLines(readTextToEdit(path));
      for (const { line, replacement = "" } of own)
        lines[line - 1] = lines[line - 1]?.replace(/[^\uFEFF\r\n]+/, replacement) ?? "";
      writeFileAtomic.sync(path, lines.join(""));
    } catch (cause) {
      throw new UserError(`${file} cannot be fixed (${messageOf(cause)}). Make it writable.`, {
        cause,
      });
    }
  }
  return fixes.length;
}

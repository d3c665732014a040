import type { Write } from "./write-policy.ts";

const HEADER = /^\*\*\*\s*(add file|update file|delete file|move to)\s*:/i;

/**
 * The paths that a `*** Begin Patch` patch touches, as written, so possibly relative. The envelope
 * is not checked: whatever any host could take for a header counts. One trims a line before it
 * looks, and another needs no blank after the colon.
 */
export function patchPaths(patch: string): Write[] {
  const writes: Write[] = [];
  let updated: string | undefined;
  for (const line of patch.split("\n").map((raw) => raw.trim())) {
    const [header, keyword = ""] = HEADER.exec(line) ?? [];
    const path = header && line.slice(header.length).trim();
    if (!path) continue;
    const action = keyword.toLowerCase();
    if (action === "move to" && updated) writes.splice(-1, 1, { path: updated, removes: true });
    writes.push({ path, removes: action === "delete file" });
    updated = action === "update file" ? path : undefined;
  }
  return writes;
}

import { randomUUID } from "node:crypto";
import { byteLength, clip, plural } from "../../base/text/bytes.ts";

export const PAGE_BYTES = 30_000;
const LINE_BYTES = 2000;
const MOST_LISTED = 100;
const COUNT = /([\d-]+)\t([\d-]+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g;

/**
 * A diff with a list of its files on top. `run` runs the diff with further options, and `rename`
 * turns a name as git prints it into the one that the model should use.
 */
export async function formatDiff(
  run: (...options: string[]) => Promise<string>,
  rename: (name: string) => string,
): Promise<string> {
  // Names may hold blanks, so a mark that no file contains shows where each one starts.
  const mark = randomUUID();
  const [counts, patch] = await Promise.all([
    // Unlike this, --stat abbreviates long paths and renames.
    run("--find-renames", "--numstat", "-z"),
    run("--find-renames", "--patch", `--src-prefix=${mark}a/`, `--dst-prefix=${mark}b/`),
  ]);
  if (!patch) return "";
  // A file in conflict is counted twice, and the second count is the real one.
  const sizes = new Map<string, string>();
  for (const [, added, removed, from, name = ""] of counts.matchAll(COUNT))
    sizes.set(
      from ? `${rename(from)} => ${rename(name)}` : rename(name),
      added === "-" ? "binary" : `+${added} -${removed}`,
    );
  const files = [...sizes].map((row) => row.join(" | "));
  const more = files.length > MOST_LISTED ? [`and ${files.length - MOST_LISTED} more`] : [];
  const names = new RegExp(
    `(?:${mark}([ab]/)|^((?:rename from|rename to|diff --cc|\\* Unmerged path) "?))((?:(?!${mark}).)*)`,
    "gm",
  );
  const body = patch.replace(names, (_, side, label, rest) => (side ?? label) + rename(rest));
  return [...files.slice(0, MOST_LISTED), ...more, "", body].join("\n");
}

export function page(text: string, offset: number): string {
  const lines = text.replace(/\n$/, "").split("\n");
  if (offset >= lines.length) return `The output has only ${plural(lines.length, "line")}.`;
  const shown: string[] = [];
  let room = PAGE_BYTES;
  for (const line of lines.slice(offset)) {
    const clipped = clip(line, LINE_BYTES);
    room -= byteLength(clipped) + 1;
    if (room < 0) break;
    shown.push(clipped);
  }
  const next = offset + shown.length;
  if (next < lines.length)
    shown.push(
      `[${plural(lines.length - next, "more line")}. Narrow with path, or pass offset ${next}.]`,
    );
  return shown.join("\n");
}

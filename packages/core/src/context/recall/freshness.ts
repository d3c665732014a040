import { readFileSync } from "node:fs";
import { statOf } from "../../base/files/source-file.ts";
import { stampOf } from "../../base/files/version.ts";
import { ifReadable } from "../../base/files/walk.ts";
import { digest } from "../../base/text/digest.ts";
import type { Original } from "../../journal/recall-store.ts";
import type { Step } from "../../session/step.ts";
import type { CallView, View } from "../../session/view.ts";

/** A larger file goes by its size and times, since hashing it would delay every read. */
const LARGEST_HASHED = 2 * 1024 * 1024;

function digestOf(path: string): string | undefined {
  const stats = statOf(path);
  if (!stats?.isFile()) return undefined;
  const isLarge = stats.size > LARGEST_HASHED;
  return ifReadable(() => digest(isLarge ? stampOf(stats) : readFileSync(path, "latin1")));
}

export const noteRead: Step<CallView> = ({ call, action: { kind, paths }, failed }) => {
  const path = kind === "read" && !failed ? paths[0] : undefined;
  const content = path && digestOf(path);
  return path && content ? [{ type: "read", call: call.id, path, digest: content }] : [];
};

/** A line to put before a recalled read whose file is no longer what it shows. */
export function stalenessOf({ project }: View, { digest: then, paths = [] }: Original): string {
  const [path] = paths;
  const now = then && path ? digestOf(path) : then;
  if (now === then || !path) return "";
  return `[${project.name(path)} has ${now ? "changed" : "been removed"} since this read.]\n`;
}

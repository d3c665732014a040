import { join } from "node:path";
import { entryAt, isWithin, nameOf, nameWithin, placeOf, routeOf } from "../../base/files/paths.ts";
import { listDirectory, walk } from "../../base/files/walk.ts";
import { CONFIG_FILE } from "../../config/defaults.ts";
import { pathMatcher } from "../../config/globs.ts";
import type { Config } from "../../config/schema.ts";
import { type Exclusion, type Exclusions, MARKER } from "../markers/exclusion.ts";
import { covers, isGlob } from "../markers/file-globs.ts";
import { type Protection, protectedPaths } from "./protected-paths.ts";

export interface Write {
  readonly path: string;
  /** The entry is deleted or moved away, with all that it holds. */
  readonly removes: boolean;
  /** For the destination of a move: the entry that arrives, with all that it holds. */
  readonly from?: string;
}

export interface WritePolicy extends Protection {
  readonly exclusions: Exclusions;
  /** Every one must allow a write. */
  readonly rules: readonly Config["write"][];
}

const PROTECTED = "Cleardesk's, the host's or git's own files, which only the user may change";

/**
 * Why the model may not make a write to an absolute path: the exclusion that covers it, or a
 * message. Undefined allows it.
 */
export async function refuseWrite(
  { path, removes, from }: Write,
  { exclusions, rules, ...protection }: WritePolicy,
): Promise<Exclusion | string | undefined> {
  const excluded = exclusions.over(path);
  if (excluded) return excluded;
  const { root } = exclusions;
  const { ends, ways } = routeOf(path);
  const spellings = [...ends, ...ways];
  const guarded = protectedPaths(root, protection);
  const checks = rules.map((rule) => ruleCheck(rule, root));
  const ruleAgainst = (place: string) => checks.map((check) => check(place)).find(Boolean);
  const refuse = (why: string) => `${nameOf(path, root)} ${why}. Do not retry; ask the user.`;

  if (spellings.some(guarded.has)) return refuse(`is among ${PROTECTED}`);
  // A way outside the project may be only another name for its root.
  const rule = [...ends, ...ways.filter((way) => isWithin(way, root))]
    .map(ruleAgainst)
    .find(Boolean);
  if (rule) return refuse(`is ${rule}`);
  if (!removes && from === undefined) return undefined;

  const itself = placeOf(path);
  const [inner] = await exclusions.below(itself);
  if (inner) return inner;
  if (guarded.areBelow(itself)) return refuse(`holds ${PROTECTED}`);
  const top = from ?? itself;
  if (!entryAt(top)?.isDirectory()) return undefined;
  const globs = exclusions.known().filter(isGlob);
  for (const entry of walk(top, { list: listDirectory })) {
    const held = join(itself, nameWithin(entry.path, top));
    const unlisted =
      entry.name === MARKER ? exclusions.over(held) : globs.find((glob) => covers(glob, held));
    if (unlisted) return unlisted;
    if (guarded.has(held)) return refuse(`holds ${PROTECTED}`);
    const innerRule = entry.kind === "directory" ? undefined : ruleAgainst(held);
    if (innerRule) return refuse(`holds a file that is ${innerRule}`);
  }
  return undefined;
}

function ruleCheck(
  { allow, deny }: Config["write"],
  root: string,
): (path: string) => string | undefined {
  const isDenied = pathMatcher(deny, "deny");
  const isAllowed = allow && pathMatcher(allow, "allow");
  return (path) => {
    const name = nameOf(path, root);
    if (isDenied(name)) return `denied by write.deny in ${CONFIG_FILE}`;
    if (isAllowed && !(isWithin(path, root) && isAllowed(name)))
      return `outside write.allow in ${CONFIG_FILE}`;
    return undefined;
  };
}

import { lstatSync, readlinkSync, realpathSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const LONGEST_PATH = 4096;
/** More than any system follows, so a walk that gives up here leads nowhere for the host either. */
const MOST_LINKS = 64;
const SEPARATORS = sep === "/" ? "/" : /[\\/]/;

/** Everything that one path can mean. All members are absolute and normalised. */
export interface Route {
  /** Where it ends. Two places if `..` follows a link: hosts drop it by text, systems do not. */
  readonly ends: readonly string[];
  /** How it is spelled at each link on the way. */
  readonly ways: readonly string[];
}

/** The entry itself, links not followed. Undefined if it is missing or out of reach. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** `join` for a normalised directory and a plain name, without the cost of normalising again. */
export const childOf = (directory: string, name: string): string =>
  directory.endsWith(sep) ? directory + name : directory + sep + name;

/** Whether `path` is `directory` or lies below it. Both are absolute and normalised. */
export const isWithin = (path: string, directory: string): boolean =>
  path === directory || path.startsWith(childOf(directory, ""));

/** A path as messages show it: relative to `root`, with forward slashes. */
export const nameOf = (path: string, root: string): string =>
  relative(root, path).replaceAll(sep, "/") || ".";

/** `nameOf` for a path that lies strictly below `directory`, at a fraction of the cost. */
export const nameWithin = (path: string, directory: string): string =>
  path.slice(childOf(directory, "").length).replaceAll(sep, "/");

/** Resolves a path as the hosts' tools do, which take `~` and `file:` URLs. */
export function resolvePath(path: string, directory: string): string {
  if (/^~($|[\\/])/.test(path)) return resolve(homedir(), `.${path.slice(1)}`);
  try {
    return path.startsWith("file://") ? fileURLToPath(path) : resolve(directory, path);
  } catch {
    // The host will reject this URL too; the call must still be describable in history.
    return resolve(directory, path);
  }
}

/** Spells resolved paths so that the tools of a host that runs in `directory` find them again. */
export function pathFrom(directory: string): (path: string) => string {
  const real = realPath(directory);
  return (path) => {
    const name = nameOf(path, real);
    // Hosts drop `..` by text, which leads elsewhere if the directory is reached through a link.
    if (real !== directory && name.startsWith("..") && placeOf(resolve(directory, name)) !== path)
      return path;
    // They also take a leading `~` for the home folder, and `@` for a mention.
    return /^[~@]/.test(name) ? `./${name}` : name;
  };
}

export const foldCase = (text: string): string => text.normalize().toUpperCase().toLowerCase();

export function routeOf(path: string): Route {
  // A call with such a path is refused, but it stays in the history, which must still be judged.
  if (path.length > LONGEST_PATH) return routeOf(resolve(path).slice(0, LONGEST_PATH));
  if (isResolved(path)) return { ends: [path], ways: [] };
  const ways: string[] = [];
  const ends = [follow(resolve(path), ways)];
  if (path.split(SEPARATORS).includes("..")) ends.push(follow(path, ways));
  return { ends: [...new Set(ends)], ways };
}

/** Like `realpath`, but missing tails, dangling links and loops are resolved as far as they go. */
export const realPath = (path: string): string => routeOf(resolve(path)).ends[0] ?? path;

/** Where an entry itself lies: a link's own place, not its target. */
export const placeOf = (path: string): string => join(realPath(dirname(path)), basename(path));

/** The common cases, without a walk: a plain path to a file that exists or is about to. */
function isResolved(path: string): boolean {
  const existing = entryAt(path) ? path : dirname(path);
  return existingRealPath(existing) === existing && resolve(path) === path;
}

function existingRealPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

function follow(path: string, ways: string[]): string {
  let at = parse(path).root;
  const ahead = path.slice(at.length).split(SEPARATORS);
  const missing: string[] = [];
  let links = 0;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (missing.pop() === undefined) at = dirname(at);
      continue;
    }
    const next = childOf(at, name);
    const entry = missing.length === 0 ? entryAt(next) : undefined;
    if (entry && !entry.isSymbolicLink()) at = next;
    else if (!entry || ++links > MOST_LINKS) missing.push(name);
    else {
      ways.push(join(next, ahead.join(sep)));
      const target = readlinkSync(next);
      const { root } = parse(target);
      if (root) at = resolve(at, root);
      ahead.unshift(...target.slice(root.length).split(SEPARATORS));
    }
  }
  // The system supplies the stored letter case, and the long form of Windows' short names.
  return join(existingRealPath(at) ?? at, missing.join(sep));
}

/** Whether two resolved paths name one place. The file system decides if letter case matters. */
export function isSamePlace(a: string, b: string): boolean {
  if (a === b) return true;
  if (foldCase(a) !== foldCase(b)) return false;
  if (entryAt(a) || entryAt(b)) return isSameEntry(a, b);
  // Neither exists yet, so ask about the nearest directory that does and has a letter in its name.
  for (let at = dirname(a); at !== dirname(at); at = dirname(at)) {
    const name = basename(at);
    const other = name === name.toUpperCase() ? name.toLowerCase() : name.toUpperCase();
    if (other !== name && entryAt(at)) return isSameEntry(at, join(dirname(at), other));
  }
  return true;
}

function isSameEntry(a: string, b: string): boolean {
  const [first, second] = [entryAt(a), entryAt(b)];
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Family } from "./host-names.ts";

/**
 * Where hosts find the plugin. It is always a directory that is on disk and built: a name would
 * need a release, and OpenCode 1.19.5 does not build what it fetches from git.
 */
export interface Installation {
  plugin(family: Family): string;
  schema: string;
  /** What must be copied first, if the CLI runs from a cache. */
  copy?: { to: string; run(): Promise<void> };
}

/** The `node_modules` that npx, pnpm dlx or bunx filled, and may delete at any time. */
const CACHE = /^.*?[\\/](?:_npx|dlx|bunx-[^\\/]*)[\\/](?:.*?[\\/])??node_modules(?=[\\/])/;
/** Each records exactly what its package manager installed. */
const RECORDS = [".package-lock.json", ".pnpm/lock.yaml"];
const COPY_FOLDER = ".cleardesk";

function packageAround(path: string): string {
  const parent = dirname(path);
  return existsSync(join(parent, "package.json")) || parent === path
    ? parent
    : packageAround(parent);
}

export function findInstallation(
  root: string,
  module = fileURLToPath(import.meta.url),
): Installation {
  const own = packageAround(module);
  const manifest = JSON.parse(readFileSync(join(own, "package.json"), "utf8"));
  const cache = CACHE.exec(own)?.[0];
  const kept = join(root, COPY_FOLDER, "node_modules");

  function lasting(directory: string, name: string): string {
    if (cache && isInside(directory, cache)) return join(kept, relative(cache, directory));
    // The project's link outlives the versioned directory that it points at.
    const link = join(root, "node_modules", name);
    return existsSync(link) && realpathSync(link) === directory ? link : directory;
  }

  return {
    plugin(family) {
      // Installed from git, the one package is the CLI and the plugin for every host.
      if (manifest.pi) return lasting(own, manifest.name);
      const name = `@cleardesk/${family}`;
      return lasting(packageAround(createRequire(module).resolve(name)), name);
    },
    schema: join(lasting(own, manifest.name), manifest.exports?.["./schema.json"] ?? "schema.json"),
    ...(cache &&
      !isCurrent(cache, kept) && { copy: { to: dirname(kept), run: () => keep(cache, kept) } }),
  };
}

function isCurrent(cache: string, kept: string): boolean {
  const read = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);
  return RECORDS.some((name) => {
    const record = read(join(cache, name));
    return record !== undefined && record === read(join(kept, name));
  });
}

async function keep(cache: string, kept: string): Promise<void> {
  await rm(kept, { recursive: true, force: true });
  await mkdir(kept, { recursive: true });
  await writeFile(join(dirname(kept), ".gitignore"), "*\n");
  // The records go last, so that an interrupted copy does not pass for a whole one.
  const records = RECORDS.map((name) => join(cache, name)).filter((file) => existsSync(file));
  const filter = (source: string) => !records.includes(source);
  await cp(cache, kept, { recursive: true, verbatimSymlinks: true, filter });
  for (const record of records) await cp(record, join(kept, relative(cache, record)));
}

export function isInside(path: string, directory: string): boolean {
  const route = relative(directory, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** How `file` should name `path`: relatively inside the project, so that a team can commit it. */
export function referTo(path: string, file: string, root: string): string {
  if (!isInside(path, root)) return path;
  const route = relative(dirname(file), path).replaceAll(sep, "/");
  return route.split("/")[0] === ".." ? route : `./${route}`;
}

/** A path as the user reads it. */
export const shown = (path: string, root: string): string =>
  isInside(path, root) ? relative(root, path).replaceAll(sep, "/") : path;

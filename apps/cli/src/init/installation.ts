import { existsSync, readFileSync, realpathSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@cleardesk/core/paths";
import { exportOf, ownPackage, type Package } from "../packages.ts";

/**
 * Where hosts find the plugin. It is always a directory that is on disk and built: a name would
 * need a release, and not every host builds what it fetches from git.
 */
export interface Installation {
  plugin(adapter: Package): string;
  schema: string;
  /** What must be copied first, if the CLI runs from a cache. */
  copy?: { to: string; run(): Promise<void> };
}

/** The `node_modules` that npx, pnpm dlx or bunx filled, and may delete at any time. */
const CACHE = /^.*?[\\/](?:_npx|dlx|bunx-[^\\/]*)[\\/](?:.*?[\\/])??node_modules(?=[\\/])/;
/** Each records exactly what its package manager installed. */
const RECORDS = [".package-lock.json", ".pnpm/lock.yaml"];
export const COPY_FOLDER = ".cleardesk";

export function findInstallation(root: string, own = ownPackage()): Installation {
  const cache = CACHE.exec(own.directory)?.[0];
  const kept = join(root, COPY_FOLDER, "node_modules");

  function lasting({ directory, manifest: { name = "" } }: Package): string {
    if (cache && isWithin(directory, cache)) return join(kept, relative(cache, directory));
    // The project's link outlives the versioned directory that it points at.
    const link = join(root, "node_modules", name);
    return existsSync(link) && realpathSync(link) === directory ? link : directory;
  }

  const lastingOwn = { ...own, directory: lasting(own) };
  return {
    plugin: lasting,
    schema: exportOf(lastingOwn, "./schema.json") ?? join(lastingOwn.directory, "schema.json"),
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

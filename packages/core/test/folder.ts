import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { Markers, type ViewOptions } from "../src/workspace/markers/markers.ts";

/** Contents by relative path. `null` removes what is there. */
export type Files = Record<string, string | Uint8Array | { link: string } | null>;

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path, { recursive: true });
    else if (typeof content === "object" && "link" in content) symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
}

/**
 * A project without git that goes when the test ends. Names that start with `../` lie beside it.
 */
export function folder(files: Files = {}, name = "project") {
  const base = realpathSync.native(mkdtempSync(join(tmpdir(), "cleardesk-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const root = join(base, name);
  const write = (more: Files) => writeFiles(root, more);
  mkdirSync(root, { recursive: true });
  write(files);
  const markers = new Markers(root);
  return {
    base,
    root,
    write,
    markers,
    at: (path: string) => join(root, path),
    remove: (path: string) => write({ [path]: null }),
    view: (options?: ViewOptions) => markers.view(options),
  };
}

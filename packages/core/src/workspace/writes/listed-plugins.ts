import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { isWithin, realPath, resolvePath } from "../../base/files/paths.ts";
import { statOf } from "../../base/files/source-file.ts";
import { ifReadable } from "../../base/files/walk.ts";
import { loadJsonc } from "../../base/lazy-libraries.ts";
import { decodeLoosely } from "../../base/text/decode.ts";
import type { SettingsPlace } from "../../contract/profile.ts";

/** A scoped package or a URL matches too, but then names a place that nobody writes to. */
const MAY_BE_PATH = /^\.|[\\/]|\.[cm]?[jt]s$/;

/**
 * The files and folders from which a settings file has the host load plugins. One that holds the
 * whole project is left out: the plugin is then what the model is there to change.
 */
export function listedPlugins({ path, pluginLists }: SettingsPlace, root: string): SettingsPlace[] {
  if (!pluginLists || !statOf(path)?.isFile()) return [];
  const text = ifReadable(() => decodeLoosely(readFileSync(path))) ?? "";
  const settings = Object(loadJsonc().parse(text));
  return (
    pluginLists
      .flatMap((key) => settings[key] ?? [])
      // An entry is a name, or a list or object that has the name beside its options.
      .flatMap((entry) => (typeof entry === "string" ? entry : Object.values(entry ?? {})))
      .filter((name): name is string => typeof name === "string" && MAY_BE_PATH.test(name))
      .map((name) => ({
        path: resolvePath(name.replace(/^(\+|file:(?!\/\/))/, ""), dirname(path)),
      }))
      .filter((plugin) => !isWithin(root, realPath(plugin.path)))
  );
}

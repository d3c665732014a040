import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { readText } from "../base/files/read-text.ts";
import type { DecodeOptions } from "../base/text/decode.ts";
import { messageOf, UserError } from "../base/user-error.ts";
import { CONFIG_FILE, DEFAULTS } from "./defaults.ts";
import type { Config } from "./schema.ts";

/** The nearest directory at or above `start` with a config or a repository, else `start`. */
export function findRoot(start: string): string {
  const from = realpathSync.native(start);
  for (let at = from; ; at = dirname(at)) {
    if (existsSync(join(at, CONFIG_FILE)) || existsSync(join(at, ".git"))) return at;
    if (at === dirname(at)) return from;
  }
}

/** Throws a UserError for a config that is unreadable or invalid. */
export async function loadConfig(root: string): Promise<Config> {
  const file = join(root, CONFIG_FILE);
  return configFrom(readConfigText(file), file, {});
}

/** `options` are the plugin's, and win over the file. */
export async function configFrom(source: string, file: string, options: object): Promise<Config> {
  if (source === "" && Object.keys(options).length === 0) return DEFAULTS;
  const { parseConfig } = await import("./parse.ts");
  return parseConfig(source, file, options);
}

/** Empty only when there is no such entry: a dangling link must not pass for "no config". */
export function readConfigText(file: string, options?: DecodeOptions): string {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) ? readText(file, options) : "";
  } catch (cause) {
    if (UserError.is(cause)) throw cause;
    throw new UserError(`${file} cannot be read (${messageOf(cause)}). Mend or remove it.`, {
      cause,
    });
  }
}

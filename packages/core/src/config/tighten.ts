import type { Config } from "./schema.ts";

/** A config as a session applies it. */
export interface Policy extends Config {
  /** Each of these must allow a write. There are two while a changed config waits for the user. */
  readonly writeRules: readonly Config["write"][];
}

export const policyOf = (config: Config): Policy => ({ ...config, writeRules: [config.write] });

/** Whether a config allows every command that starts with `prefix`. */
const isCovered = (prefix: string, { allowCommands }: Config): boolean =>
  allowCommands.some((entry) => `${prefix} `.startsWith(`${entry} `));

/** `base`, with each setting that guards files taken from `other` where that is the stricter. */
export function tighten(base: Config, other: Config): Policy {
  const entryIn = ({ markers }: Config, path: string) =>
    markers.find(({ directory }) => directory === path);
  const markers = [
    ...base.markers,
    ...other.markers.filter(({ directory }) => !entryIn(base, directory)),
  ].map((marker) => {
    const [first, second] = [base, other].map((config) => entryIn(config, marker.directory));
    const isOff = first?.assist === false || second?.assist === false;
    // An `assist` command is a program, so one that only `other` names does not run.
    const { assist = true } = first ?? {};
    return { ...marker, assist: !isOff && assist };
  });
  const isExclusion = (pattern: string) => pattern.startsWith("!");
  return {
    ...base,
    markers,
    shell: other.shell === "strict" ? "strict" : base.shell,
    allowCommands: [
      ...new Set([
        ...base.allowCommands.filter((prefix) => isCovered(prefix, other)),
        ...other.allowCommands.filter((prefix) => isCovered(prefix, base)),
      ]),
    ],
    allowTools: [
      ...base.allowTools.filter((tool) => isExclusion(tool) || other.allowTools.includes(tool)),
      ...other.allowTools.filter((tool) => isExclusion(tool) && !base.allowTools.includes(tool)),
    ],
    writeRules: [base.write, other.write],
  };
}

/** Whether going from one config to another could let the model read, write or run more. */
export function loosens(before: Config, after: Config): boolean {
  const assistIn = ({ markers }: Config, path: string) =>
    markers.find(({ directory }) => directory === path)?.assist;
  const { allow, deny } = after.write;
  return (
    (before.shell === "strict" && after.shell !== "strict") ||
    after.allowCommands.some((prefix) => !isCovered(prefix, before)) ||
    matchesMore(before.allowTools, after.allowTools) ||
    matchesMore(deny, before.write.deny) ||
    (before.write.allow !== undefined && (!allow || matchesMore(before.write.allow, allow))) ||
    before.markers.some(
      ({ directory, assist }) => assist === false && assistIn(after, directory) !== false,
    )
  );
}

/** Whether the second list of globs could match something that the first does not. */
const matchesMore = (first: readonly string[], second: readonly string[]): boolean =>
  second.some((glob) => !glob.startsWith("!") && !first.includes(glob)) ||
  first.some((glob) => glob.startsWith("!") && !second.includes(glob));

/** Whether two configs differ only in settings that `tighten` covers, and there only by tightening. */
export function onlyTightens(before: Config, after: Config): boolean {
  const rest = ({
    shell,
    allowCommands,
    allowTools,
    write,
    markers,
    $schema,
    ...others
  }: Config) => {
    const commands = markers.filter(({ assist }) => Array.isArray(assist));
    return JSON.stringify([others, commands.map(({ directory, assist }) => [directory, assist])]);
  };
  return !loosens(before, after) && rest(before) === rest(after);
}

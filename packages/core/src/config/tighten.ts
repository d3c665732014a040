import { isException } from "./globs.ts";
import type { Config, MarkerEntry } from "./schema.ts";

/** A config as a session applies it. */
export interface Policy extends Config {
  /** Each of these must allow a write. There are two while a changed config waits for the user. */
  readonly writeRules: readonly Config["write"][];
}

export const policyOf = (config: Config): Policy => ({ ...config, writeRules: [config.write] });

/** Whether a config allows every command that starts with `prefix`. */
const isCovered = (prefix: string, { allowCommands }: Config): boolean =>
  allowCommands.some((entry) => `${prefix} `.startsWith(`${entry} `));

/** What an entry closes, by which it is known from one version of the config to the next. */
const subjectOf = ({ directory, files }: MarkerEntry) => directory ?? JSON.stringify(files);

const entryIn = ({ markers }: Config, like: MarkerEntry) =>
  markers.find((marker) => subjectOf(marker) === subjectOf(like));

/** `base`, with each setting that guards files taken from `other` where that is the stricter. */
export function tighten(base: Config, other: Config): Policy {
  const markers = [
    ...base.markers,
    ...other.markers.filter((marker) => !entryIn(base, marker)),
  ].map((marker) => {
    const [first, second] = [base, other].map((config) => entryIn(config, marker));
    const isOff = first?.assist === false || second?.assist === false;
    // An `assist` command is a program, so one that only `other` names does not run.
    const { assist = true } = first ?? {};
    return { ...marker, assist: !isOff && assist };
  });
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
      ...base.allowTools.filter((tool) => isException(tool) || other.allowTools.includes(tool)),
      ...other.allowTools.filter((tool) => isException(tool) && !base.allowTools.includes(tool)),
    ],
    writeRules: [base.write, other.write],
  };
}

/** Whether going from one config to another could let the model read, write or run more. */
export function loosens(before: Config, after: Config): boolean {
  const { allow, deny } = after.write;
  return (
    (before.shell === "strict" && after.shell !== "strict") ||
    after.allowCommands.some((prefix) => !isCovered(prefix, before)) ||
    matchesMore(before.allowTools, after.allowTools) ||
    matchesMore(deny, before.write.deny) ||
    (before.write.allow !== undefined && (!allow || matchesMore(before.write.allow, allow))) ||
    before.markers.some(
      (marker) => marker.assist === false && entryIn(after, marker)?.assist !== false,
    )
  );
}

/** Whether the second list of globs could match something that the first does not. */
const matchesMore = (first: readonly string[], second: readonly string[]): boolean =>
  second.some((glob) => !isException(glob) && !first.includes(glob)) ||
  first.some((glob) => isException(glob) && !second.includes(glob));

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
    return JSON.stringify([others, commands.map((marker) => [subjectOf(marker), marker.assist])]);
  };
  return !loosens(before, after) && rest(before) === rest(after);
}

import { resolve } from "node:path";
import { resolvePath } from "../base/files/paths.ts";
import { commandLine } from "../base/text/command-line.ts";
import type { Dialect, ToolKind } from "../contract/dialect.ts";
import { OWN_TOOLS, type ToolCall } from "../contract/tool.ts";
import { patchPaths } from "../workspace/writes/patch-paths.ts";

/** What a tool call does, whichever host made it. */
export interface Action {
  /** For one of our tools, without the prefix that the host gives it. */
  readonly tool: string;
  readonly kind: ToolKind;
  /** Absolute. For a shell, the working directory. */
  readonly paths: readonly string[];
  /** Those of `paths` that are deleted or moved away. */
  readonly removes: readonly string[];
  /** A shell's command line, or a call to a task or gate in like form. */
  readonly command: string | undefined;
  /** The arguments that can be long: a file's text, or a script. */
  readonly bulk: readonly string[];
  /** For a read: the first line, and the line after the last. */
  readonly from: number;
  readonly until: number;
}

export const changesFiles = ({ kind }: Action): boolean =>
  kind === "edit" || kind === "write" || kind === "patch";

/** Whether a call can do anything at all, out of sight of the checks on paths. */
export const runsProgram = ({ kind }: Action): boolean => kind === "shell" || kind === "unknown";

/** Which of Cleardesk's tools goes by this name in a host, if any. */
export const ownToolNamed = (name: string, { prefix = "" }: Dialect) =>
  OWN_TOOLS.find((own) => prefix + own === name);

/** Some hosts give a command as an argv array. */
const commandLineOf = (value: unknown): string =>
  Array.isArray(value) ? commandLine(value.map(textOf)) : textOf(value);

/**
 * `String` throws on an object with a key named `toString`, and a call stays in history for good.
 */
const textOf = (value: unknown): string =>
  typeof value === "object" ? JSON.stringify(value) : String(value);

export function actionOf(call: ToolCall, dialect: Dialect, directory: string): Action {
  const { input } = call;
  const own = ownToolNamed(call.tool, dialect);
  const tool = own ?? call.tool;
  const shape = Object.hasOwn(dialect.tools, call.tool) ? dialect.tools[call.tool] : undefined;
  const kind = shape?.kind ?? (own ? "own" : "unknown");
  const { command = "command", lines: [first, count] = ["offset", "limit"] } = shape ?? {};
  const bulk = shape?.bulk ?? (kind === "shell" ? [command] : []);
  // Not every host takes `~` and URLs, and read as a plain name `~/../a` is in the project.
  const absolute = (path: string) => [
    ...new Set([
      resolvePath(path, directory),
      ...(path.includes("..") ? [resolve(directory, path)] : []),
    ]),
  ];
  const patch = kind === "patch" ? patchPaths(textOf(input[bulk[0] ?? ""] ?? "")) : [];
  const named = shape?.path ? textOf(input[shape.path] ?? ".") : undefined;
  const from = Math.max(1, Number(textOf(input[first])) || 1);
  const isCheck = own === "run_task" || own === "advance_phase";
  const task = isCheck
    ? [tool, input.name ?? [], input.args ?? []].flat().map(textOf).join(" ")
    : undefined;
  return {
    tool,
    kind,
    paths: (named === undefined ? patch.map(({ path }) => path) : [named]).flatMap(absolute),
    removes: patch.filter(({ removes }) => removes).flatMap(({ path }) => absolute(path)),
    command: kind === "shell" ? commandLineOf(input[command] ?? "") : task,
    bulk,
    from,
    until: from + (Number(textOf(input[count])) || Number.POSITIVE_INFINITY),
  };
}

/**
 * Every file that a host may open for this path. When a name is missing, some hosts try it
 * again with other quotes, spaces and Unicode forms.
 */
export function spellings(path: string): string[] {
  const plain = path.replace(/[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g, " ");
  const forms = [path, plain].flatMap((base) => [
    base,
    base.replace(/ (AM|PM)\./gi, "\u202F$1."),
    base.replaceAll("'", "\u2019"),
    base.replace(/[\u2018\u2019]/g, "'"),
  ]);
  return [...new Set(forms.flatMap((form) => [form, form.normalize("NFD"), form.normalize()]))];
}

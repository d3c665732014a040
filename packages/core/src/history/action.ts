import { resolve } from "node:path";
import { resolvePath } from "../base/files/paths.ts";
import type { Dialect, ToolKind } from "../contract/dialect.ts";
import type { Call } from "../contract/item.ts";
import { patchPaths } from "../workspace/writes/patch-paths.ts";

/** What a tool call does, whichever host made it. */
export interface Action {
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

const OWN_TOOLS = [
  "recall",
  "git_view",
  "file_op",
  "run_task",
  "advance_phase",
  "assist",
  "read_guide",
] as const;
export type OwnTool = (typeof OWN_TOOLS)[number];

export const changesFiles = ({ kind }: Action): boolean =>
  kind === "edit" || kind === "write" || kind === "patch";

/**
 * `String` throws on an object with a key named `toString`, and a call stays in history for good.
 */
const textOf = (value: unknown): string =>
  typeof value === "object" ? JSON.stringify(value) : String(value);

export function actionOf(call: Omit<Call, "kind">, dialect: Dialect, directory: string): Action {
  const { tool, input } = call;
  const shape = Object.hasOwn(dialect.tools, tool) ? dialect.tools[tool] : undefined;
  const kind = shape?.kind ?? (OWN_TOOLS.some((own) => own === tool) ? "own" : "unknown");
  const bulk = shape?.bulk ?? (kind === "shell" ? ["command"] : []);
  // Not every host takes `~` and URLs, and read as a plain name `~/../a` is in the project.
  const absolute = (path: string) => [
    ...new Set([
      resolvePath(path, directory),
      ...(path.includes("..") ? [resolve(directory, path)] : []),
    ]),
  ];
  const patch = kind === "patch" ? patchPaths(textOf(input[bulk[0] ?? ""] ?? "")) : [];
  const named = shape?.path ? textOf(input[shape.path] ?? ".") : undefined;
  const from = Math.max(1, Number(textOf(input.offset)) || 1);
  const isCheck = tool === "run_task" || tool === "advance_phase";
  const task = isCheck
    ? [tool, input.name ?? [], input.args ?? []].flat().map(textOf).join(" ")
    : undefined;
  return {
    tool,
    kind,
    paths: (named === undefined ? patch.map(({ path }) => path) : [named]).flatMap(absolute),
    removes: patch.filter(({ removes }) => removes).flatMap(({ path }) => absolute(path)),
    command: kind === "shell" ? textOf(input.command ?? "") : task,
    bulk,
    from,
    until: from + (Number(textOf(input.limit)) || Number.POSITIVE_INFINITY),
  };
}

export { resolvePath };

/**
 * Every file that a host may open for this path. When a name is missing, Pi 1.11.0 and OpenCode
 * 2.2.5 try it with other quotes, spaces and Unicode forms.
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

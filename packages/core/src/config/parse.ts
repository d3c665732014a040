import { closest, distance } from "fastest-levenshtein";
import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";
import { z } from "zod";
import { UserError } from "../base/user-error.ts";
import { type Config, configSchema } from "./schema.ts";

const LARGEST = 256 * 1024;

/** Reads JSON with comments and trailing commas. A blank file is an empty object. */
export function parseJsonc(source: string, file: string): unknown {
  if (source.length > LARGEST)
    throw new UserError(`${file} is larger than 256 KiB. Check that it is the right file.`);
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (cause) {
    throw new UserError(`${file} is nested too deeply to read. Flatten it.`, { cause });
  }
  const placeOf = (offset: number) => {
    const lines = source.slice(0, offset).split(/\r\n?|\n/);
    return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
  };
  const [error] = errors;
  if (error) {
    const cause = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new UserError(
      `${placeOf(error.offset)}: ${cause}. Mend the JSON there (comments are allowed).`,
    );
  }
  // JSON lets the last one win, which would silently drop a list of markers or denied paths.
  const open: Set<string>[] = [];
  visit(source, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      if (open.at(-1)?.has(key))
        throw new UserError(`${placeOf(offset)}: "${key}" is set twice. Keep one, or merge them.`);
      open.at(-1)?.add(key);
    },
  });
  return value === undefined ? {} : value;
}

/** Checks the file's keys with the plugin's options over them, and reports every problem. */
export function parseConfig(source: string, file: string, options: object = {}): Config {
  const written = parseJsonc(source, file);
  if (typeof written !== "object" || written === null || Array.isArray(written))
    throw new UserError(`${file} must hold one JSON object. Start from {}.`);
  const result = configSchema.safeParse({ ...written, ...options }, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) =>
    explain(issue).map(([path, problem]) => {
      const origin = Object.hasOwn(options, path[0] ?? "") ? "Cleardesk's plugin options" : file;
      return `${origin}: "${z.core.toDotPath(path)}" ${problem}`;
    }),
  );
  throw new UserError(problems.join("\n"));
}

function suggestion(key: string, known: string[]): string {
  const nearest = closest(key, known);
  return distance(key, nearest) <= nearest.length / 2 ? ` Did you mean "${nearest}"?` : "";
}

function explain(issue: z.core.$ZodIssue): [PropertyKey[], string][] {
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(issue.path);
    return issue.keys.map((key) => {
      const hint = known.length ? `${suggestion(key, known)} Known keys: ${known.join(", ")}.` : "";
      return [[...issue.path, key], `is not a setting. Rename or remove it.${hint}`];
    });
  }
  const found =
    issue.input === undefined ? "is missing" : `is ${JSON.stringify(issue.input).slice(0, 60)}`;
  if (issue.code === "invalid_value")
    return [
      [
        issue.path,
        `${found}. Use ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}.`,
      ],
    ];
  if (issue.code === "invalid_type" && !issue.message.startsWith("must"))
    return [
      [issue.path, `${found}. Give a value of type ${issue.expected.replace("record", "object")}.`],
    ];
  return [[issue.path, `${issue.message.replace(/^(?=[A-Z])/, "is not valid. ")}.`]];
}

type Shape = z.core.JSONSchema.JSONSchema;

function keysAt(path: readonly PropertyKey[]): string[] {
  let shape: Shape | undefined = z.toJSONSchema(configSchema, { io: "input" });
  for (const step of path) {
    const next: unknown =
      shape?.properties?.[String(step)] ?? shape?.items ?? shape?.additionalProperties;
    shape = typeof next === "object" ? (next as Shape) : undefined;
  }
  return Object.keys(shape?.properties ?? {}).filter((key) => key !== "$schema");
}

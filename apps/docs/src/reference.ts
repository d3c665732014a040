import type { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

const INTRODUCTION = `<!-- Generated from the config's schema by \`npm run docs:reference\`. -->

# Config reference

\`cleardesk.json\` goes at the project's root. It is optional, and may hold comments and trailing
commas. An unknown key or a bad value stops the request, with a message that names it. OpenCode's
plugin options take the same keys, and each replaces that key of the file.

The package \`cleardesk\` ships this schema as \`schema.json\`, and \`cleardesk init\` points \`$schema\`
at it. Below, \`[]\` stands for an item of a list, and \`NAME\` for a name of your choice.
[How to](how-to.md) has examples, and [Globs](globs.md) explains patterns.`;

const isSchema = (value: unknown): value is Schema =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const code = (value: unknown) => `\`${JSON.stringify(value)}\``;

const choicesOf = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

function typeOf(schema: Schema): string {
  const types = choicesOf(schema).flatMap((choice) => {
    const { type, items, additionalProperties: values } = choice;
    if ("const" in choice) return code(choice.const);
    if (choice.enum) return choice.enum.map(code);
    if (isSchema(items)) return `list of ${typeOf(items)}`;
    return isSchema(values) ? `map to ${typeOf(values)}` : String(type);
  });
  return [...new Set(types)].join(" or ");
}

/** The objects with keys of their own that a value may be or hold, each with its path. */
function objectsIn(schema: Schema, path: string): [string, Schema][] {
  return choicesOf(schema).flatMap((choice): [string, Schema][] => {
    if (choice.properties) return [[path, choice]];
    if (isSchema(choice.items)) return objectsIn(choice.items, `${path}[]`);
    const values = choice.additionalProperties;
    return isSchema(values) ? objectsIn(values, `${path}.NAME`) : [];
  });
}

function defaultOf({ default: value, properties }: Schema): string {
  return value === undefined || properties ? "" : code(value);
}

const meaningOf = (schema: Schema): string =>
  schema.description ?? (schema.properties ? "Its keys are below." : "");

function sections(path: string, schema: Schema): string[] {
  const keys = Object.entries(schema.properties ?? {}).filter((entry): entry is [string, Schema] =>
    isSchema(entry[1]),
  );
  const rows = keys.map(([key, value]) => {
    const fallback = schema.required?.includes(key) ? "required" : defaultOf(value);
    const cells = [`\`${key}\``, typeOf(value), fallback, meaningOf(value)];
    return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  });
  const variant = keys.find(([, value]) => "const" in value)?.[1].const;
  const title = path ? `\`${path}\`${variant ? `: ${variant}` : ""}` : "Top level";
  const table = ["| Key | Type | Default | Meaning |", "| --- | --- | --- | --- |", ...rows];
  return [
    `## ${title}\n\n${table.join("\n")}`,
    ...keys
      .flatMap(([key, value]) => objectsIn(value, path ? `${path}.${key}` : key))
      .flatMap(([innerPath, inner]) => sections(innerPath, inner)),
  ];
}

/** The reference page: one table for each kind of object in the config. */
export const renderReference = (schema: Schema): string =>
  `${[INTRODUCTION, ...sections("", schema)].join("\n\n")}\n`;

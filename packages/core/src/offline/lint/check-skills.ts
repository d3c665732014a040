import { posix } from "node:path";
import { insideSkills } from "../../workflow/guidance/files/discover.ts";
import type { Document } from "../../workflow/guidance/files/document.ts";
import type { Finding } from "./finding.ts";
import type { Inventory } from "./inventory.ts";

const KEYS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];
const LONGEST = { name: 64, description: 1024, compatibility: 500 };
const NAME = /^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u;

type Fault = [rule: Finding["rule"], key: string, cause: string, fix: string];

export function* checkSkills({ pages }: Inventory): Generator<Finding> {
  const isInSkill = insideSkills(pages);
  for (const { kind, file, document } of pages) {
    if (kind !== "skill" || !document) continue;
    const folder = posix.dirname(file);
    for (const [rule, key, cause, fix] of faultsOf(document.fields, posix.basename(folder))) {
      // One inside another may be its template. And some tools' own format makes `name` optional.
      const isCertain = !isInSkill(folder) && (key !== "name" || "name" in document.fields);
      yield { rule, file, line: document.lineOf(key), cause, fix, isCertain };
    }
  }
}

const textOf = (value: unknown) => (typeof value === "string" ? value.trim() : "");

function* faultsOf(fields: Document["fields"], folder: string): Generator<Fault> {
  for (const key of ["name", "description"])
    if (!textOf(fields[key]))
      yield ["skill-spec", key, `The skill has no ${key}.`, `Add "${key}:" to the front matter.`];
  for (const [key, limit] of Object.entries(LONGEST)) {
    const { length } = [...textOf(fields[key])];
    if (length > limit)
      yield ["skill-spec", key, `"${key}" has ${length} characters.`, `Shorten it to ${limit}.`];
  }
  const name = textOf(fields.name).normalize("NFKC");
  if (name && (!NAME.test(name) || name !== name.toLowerCase())) {
    const fix = "Use lower-case letters and digits, with single hyphens between them.";
    yield ["skill-spec", "name", `"${name}" is not a valid name.`, fix];
  } else if (name && name !== folder.normalize("NFKC"))
    yield [
      "skill-spec",
      "name",
      `The name "${name}" differs from the folder "${folder}".`,
      "Rename one.",
    ];

  const { metadata, "allowed-tools": tools = "" } = fields;
  if (metadata && !isTextMap(metadata))
    yield [
      "skill-extension",
      "metadata",
      '"metadata" is not a map of text.',
      "Give each key one string.",
    ];
  if (typeof tools !== "string" || /,/.test(tools.replace(/\([^()]*\)/g, ""))) {
    const cause = '"allowed-tools" is a list or has commas.';
    yield [
      "skill-extension",
      "allowed-tools",
      cause,
      "Write one string with blanks between the names.",
    ];
  }
  for (const key of Object.keys(fields).filter((written) => !KEYS.includes(written)))
    yield [
      "skill-extension",
      key,
      `"${key}" is not in the specification.`,
      'Move it under "metadata", unless your host needs it.',
    ];
}

const isTextMap = (value: object) =>
  typeof value === "object" &&
  !Array.isArray(value) &&
  Object.values(value).every((item) => typeof item === "string");

import { posix } from "node:path";
import { matchesEverything, patternFault, splitPatterns } from "./apply-to.ts";
import { COPILOT_INSTRUCTIONS } from "./discover.ts";
import {
  type Document,
  problemOf,
  Refusal,
  type Report,
  readDocument,
  splitDocument,
} from "./document.ts";
import type { Guide, Problem, Source } from "./guide.ts";
import { isStandardSkill } from "./standard-skill.ts";
import { mapTools } from "./tool-access.ts";

const LONGEST_LIST = 300;

/** As much as could be made of one file. */
export interface Parsed {
  readonly source: Source;
  readonly problems: Problem[];
  text?: string;
  document?: Document;
  guide?: Guide;
}

/** Never throws: whatever is wrong with the file becomes a problem of that file. */
export function parseGuide(source: Source): Parsed {
  const { file } = source;
  const parsed: Parsed = { source, problems: [] };
  const report: Report = (rule, line, cause, fix) =>
    parsed.problems.push({ rule, file, line, cause, fix });
  try {
    parsed.text = readDocument(source);
    if (!parsed.text.trim()) throw new Refusal("empty", 1, "It is empty.", "Fill or remove it.");
    parsed.document = splitDocument(parsed.text, report);
    parsed.guide = toGuide(source, parsed.document, report);
  } catch (error) {
    parsed.problems.push(problemOf(error, file));
  }
  return parsed;
}

function toGuide(source: Source, document: Document, report: Report): Guide {
  const { body } = document;
  const field = fieldReader(document, report);
  const stem = stemOf(source);
  const name = field.text("name") ?? stem;
  const heading = () => /^#+ (.*)/m.exec(body)?.[1]?.trim() ?? "";
  const common = { ...source, name, body, description: field.text("description") ?? heading() };
  const tools = () => {
    const names = field.list("tools", (item) => item.split(","));
    const access = names && mapTools(names.map((item) => item.trim()).filter(Boolean));
    if (access?.unmapped.length) {
      const cause = `These tools have no counterpart and grant nothing: ${access.unmapped.join(", ")}.`;
      const fix = "If it needs more, add read, search, edit, execute, web, agent or todo.";
      report("unmapped-tool", document.lineOf("tools"), cause, fix);
    }
    return access;
  };
  switch (source.kind) {
    case "instruction": {
      const isRule = source.origin === "rule-folder";
      const key = isRule ? "paths" : "applyTo";
      const written = field.list(key, splitPatterns) ?? [];
      const applyTo = (isRule && written.length === 0 ? ["**"] : written).filter((pattern) => {
        const fault = patternFault(pattern);
        if (!fault) return true;
        const cause = `The pattern "${pattern.slice(0, 80)}" ${fault}. It is ignored.`;
        report("bad-pattern", document.lineOf(key), cause, "Rewrite or remove it.");
        return false;
      });
      const always = source.file === COPILOT_INSTRUCTIONS || applyTo.some(matchesEverything);
      return { ...common, kind: "instruction", id: stem, applyTo, always };
    }
    case "agent":
      return {
        ...common,
        kind: "agent",
        id: slug(stem),
        tools: tools(),
        userInvocable: field.flag("user-invocable") ?? true,
        modelInvocable: !(field.flag("disable-model-invocation") ?? field.flag("infer") === false),
      };
    case "prompt":
      return {
        ...common,
        kind: "prompt",
        id: slug(name) || slug(stem),
        agent: field.text("agent") ?? field.text("mode"),
        tools: tools(),
        argumentHint: field.hint("argument-hint"),
      };
    case "skill": {
      const skill = {
        ...common,
        kind: "skill" as const,
        id: name,
        // No host lists a skill without one.
        description: common.description || name,
        modelInvocable: !field.flag("disable-model-invocation"),
      };
      return { ...skill, isStandard: isStandardSkill(skill) };
    }
  }
}

function stemOf({ kind, file }: Source): string {
  if (kind === "skill") return posix.basename(posix.dirname(file));
  return posix.basename(file).replace(/(?<=.)(\.(instructions|agent|chatmode|prompt))?\.md$/i, "");
}

/** A name that can follow a slash in a command. */
const slug = (name: string) => (name.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).join("-");

const isText = (value: unknown) => typeof value === "string";
const bare = (key: string) => key.toLowerCase().replace(/[-_ ]/g, "");

function fieldReader({ fields, lineOf }: Document, report: Report) {
  function value(key: string): unknown {
    if (key in fields) return fields[key];
    const written = Object.keys(fields).find((other) => bare(other) === bare(key));
    if (written === undefined) return undefined;
    const cause = `"${written}" is read as "${key}" here, but other tools ignore it.`;
    report("loose-front-matter", lineOf(written), cause, `Write "${key}".`);
    return fields[written];
  }
  function refuse(key: string, type: string, fix: string): never {
    throw new Refusal("front-matter", lineOf(key), `"${key}" is not ${type}.`, fix);
  }
  function text(key: string): string | undefined {
    const found = value(key) ?? "";
    if (!isText(found)) return refuse(key, "text", "Put the value in double quotes.");
    return found.replace(/\s+/g, " ").trim() || undefined;
  }
  return {
    text,
    /** `argument-hint: [file]` is a list to YAML, and text to its author. */
    hint(key: string): string | undefined {
      const found = fields[key];
      return Array.isArray(found) ? `[${found.filter(isText).join(", ")}]` : text(key);
    },
    flag(key: string): boolean | undefined {
      const found = text(key)?.toLowerCase();
      if (found === undefined) return undefined;
      if (/^(true|false|yes|no)$/.test(found)) return found === "true" || found === "yes";
      return refuse(key, "true or false", "Write true or false.");
    },
    list(key: string, split: (item: string) => string[]): string[] | undefined {
      const found = value(key);
      if (found === undefined) return undefined;
      const items: unknown[] = Array.isArray(found) ? found : [found];
      if (!items.every(isText))
        return refuse(key, "a list of text", `Write it as ${key}: ["one", "two"].`);
      // Counted before the split too, because YAML's aliases can repeat a long item cheaply.
      const entries = items.length > LONGEST_LIST ? items : items.flatMap(split);
      if (entries.length <= LONGEST_LIST) return entries;
      return refuse(key, `within ${LONGEST_LIST} entries`, "Shorten the list.");
    },
  };
}

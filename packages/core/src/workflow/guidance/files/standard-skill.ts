import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { load, YAML11_SCHEMA } from "js-yaml";
import { splitFrontMatter } from "../../../base/text/front-matter.ts";
import type { Skill } from "./guide.ts";

/**
 * Reads the file as the strictest host does, with none of our leniency: as UTF-8, from its first
 * line, and with typed values, so that `name: 2024` is no name. True if that gives the same skill.
 */
export function isStandardSkill(skill: Omit<Skill, "isStandard">): boolean {
  const { path, name, description, modelInvocable } = skill;
  const yaml = splitFrontMatter(readFileSync(path, "utf8"))?.yaml;
  if (!yaml || basename(path) !== "SKILL.md") return false;
  try {
    const fields = Object(load(yaml, { schema: YAML11_SCHEMA }));
    return (
      fields.name === name &&
      fields.description.replace(/\s+/g, " ").trim() === description &&
      /^disable-model-invocation:\s+true\b/m.test(yaml) !== modelInvocable
    );
  } catch {
    return false;
  }
}

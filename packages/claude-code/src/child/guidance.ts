import { dirname } from "node:path";
import { type Offers, readText, withoutFrontMatter } from "@cleardesk/core";

/* A mod cannot give the host a skill. So the model gets a list of files to read, and the user a command. */

const escapeXml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export function skillList({ skills }: Offers): string {
  const entries = skills
    .filter(({ modelInvocable }) => modelInvocable)
    .map(
      ({ id, description, path }) =>
        `  <skill>\n    <name>${escapeXml(id)}</name>\n    <description>${escapeXml(description)}</description>\n    <location>${escapeXml(path)}</location>\n  </skill>\n`,
    );
  if (entries.length === 0) return "";
  return `More skills. When a task matches one, Read its file; the Skill tool does not know these.\n<available_skills>\n${entries.join("")}</available_skills>`;
}

/** Worded as the host words a skill of its own, by which it is known in later requests. */
export function skillMessage(path: string, args: string): string {
  const text = `Base directory for this skill: ${dirname(path)}\n\n${withoutFrontMatter(readText(path))}`;
  return args.trim() ? `${text}\n\nARGUMENTS: ${args}` : text;
}

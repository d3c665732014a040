import { dirname } from "node:path";
import { type Offers, readText, withoutFrontMatter } from "@cleardesk/core";
import { type Body, blocksOf } from "../wire/body.ts";
import { escapeXml } from "../wire/texts.ts";

/* A mod cannot give the host a skill. So the model gets a list of files to read, and the user a command. */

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

/** Puts the right description into the host's list, where it has read a skill's front matter wrongly. */
export function redescribeSkills(
  { messages }: Body,
  descriptions: ReadonlyMap<string, string>,
): void {
  const mend = (line: string, name: string) => {
    const description = descriptions.get(name)?.replace(/\s+/g, " ");
    return !description || line.includes(description.slice(0, 100))
      ? line
      : `- ${name}: ${description}`;
  };
  for (const message of messages.filter(({ role }) => role !== "assistant"))
    for (const block of blocksOf(message.content)) {
      const start = block.text?.indexOf("The following skills are available") ?? -1;
      if (!block.text || start < 0) continue;
      block.text =
        block.text.slice(0, start) + block.text.slice(start).replace(/^- (\S+): .*/gm, mend);
      if (typeof message.content === "string") message.content = block.text;
    }
}

/** Worded as the host words a skill of its own, by which it is known in later requests. */
export function skillMessage(path: string, args: string): string {
  const text = `Base directory for this skill: ${dirname(path)}\n\n${withoutFrontMatter(readText(path))}`;
  return args.trim() ? `${text}\n\nARGUMENTS: ${args}` : text;
}

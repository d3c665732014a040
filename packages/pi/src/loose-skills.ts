import { dirname, resolve } from "node:path";
import { type Offers, readText, withoutFrontMatter } from "@cleardesk/core";
import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";

type Send = (text: string, context: ExtensionCommandContext) => Promise<void>;

/**
 * Pi 1.11.0 takes skills only as paths, and drops one whose front matter its own parser rejects.
 * The function returned here offers such skills as Pi would have: in the system prompt's list and
 * as /skill:NAME. They keep their real paths, by which resources, blocks and markers are found.
 */
export function looseSkills(pi: ExtensionAPI, send: Send): (skills: Offers["skills"]) => void {
  let offered: Offers["skills"] = [];

  pi.on("before_agent_start", ({ systemPromptOptions }) => {
    for (const { id: name, description, path, modelInvocable } of offered)
      systemPromptOptions.skills.push({
        name,
        description,
        filePath: path,
        baseDir: dirname(path),
        sourceInfo: { path, source: "cleardesk", scope: "project", origin: "top-level" },
        disableModelInvocation: !modelInvocable,
      });
  });

  // The model loads a skill with `read`, which takes UTF-16 for UTF-8.
  pi.on("tool_result", ({ toolName, input, content }, { cwd }) => {
    const path = toolName === "read" ? resolve(cwd, String(input.path)) : undefined;
    const skill = offered.find((candidate) => candidate.path === path);
    if (!skill || !content.some((part) => part.type === "text" && part.text.includes("\0")))
      return undefined;
    return { content: [{ type: "text", text: readText(skill.path) }] };
  });

  return (skills) => {
    offered = skills;
    for (const { id, description, path } of skills)
      pi.registerCommand(`skill:${id}`, {
        description,
        handler(args, context) {
          const body = withoutFrontMatter(readText(path));
          const skill = `<skill name="${id}" location="${path}">\nReferences are relative to ${dirname(path)}.\n\n${body}\n</skill>`;
          return send([skill, args.trim()].filter(Boolean).join("\n\n"), context);
        },
      });
  };
}

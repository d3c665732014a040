import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@cleardesk/core";
import { configFolders, namesIn } from "./folders.ts";

/** The host lists skills and agents by name alone. These find the file behind a name. */
export interface Definitions {
  skill(name: string): string | undefined;
  agent(name: string): string | undefined;
}

export function definitionsIn(directory: string): Definitions {
  const folders = configFolders(directory);
  const present = () => folders.filter((folder) => existsSync(folder));
  return {
    skill: (name) =>
      present()
        .flatMap((folder) => [
          join(folder, "skills", name, "SKILL.md"),
          `${join(folder, "commands", ...name.split(":"))}.md`,
        ])
        .find((file) => existsSync(file)),
    agent: (name) =>
      present()
        .flatMap((folder) => filesIn(join(folder, "agents")))
        .find((file) => agentNameIn(file) === name),
  };
}

const filesIn = (folder: string): string[] =>
  namesIn(folder, { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

function agentNameIn(file: string): string | undefined {
  try {
    return /^name:\s*["']?(.*?)["']?\s*$/m.exec(readText(file))?.[1];
  } catch {
    return undefined;
  }
}

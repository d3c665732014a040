import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Offers, stateDirectory } from "@cleardesk/core";
import type { Hooks } from "@opencode-ai/plugin";

type Skill = Offers["skills"][number];

/** As many as 1.19.5 lists with a skill. */
const MOST_FILES = 10;

/**
 * 1.19.5 takes skills only as folders, and drops one whose front matter its own parser rejects.
 * It is given a tidy copy of such a skill, the stand-in. Wherever it then names the stand-in, the
 * real path is put back, since resources, blocks and markers are all found by that.
 */
export class StandIns {
  /** The real files, by the folder of each stand-in. */
  readonly #originals = new Map<string, string>();

  /** The folder from which the host can load this skill. */
  folderOf({ id, description, body, path, isStandard }: Skill): string {
    if (isStandard) return dirname(path);
    const hash = createHash("sha256").update(path).digest("hex").slice(0, 16);
    const file = join(stateDirectory(), "skills", hash, "SKILL.md");
    const text = `---\nname: ${JSON.stringify(id)}\ndescription: ${JSON.stringify(description)}\n---\n${body}\n`;
    try {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
    } catch {
      // The journal lies there too, so the first request tells the user what is wrong.
      return dirname(path);
    }
    this.#originals.set(dirname(file), path);
    return dirname(file);
  }

  /** Puts the real paths back before Cleardesk's other hooks see a text. */
  around(hooks: Hooks): Hooks {
    return {
      ...hooks,
      "experimental.chat.system.transform": async (input, output) => {
        for (const [at, text] of output.system.entries()) output.system[at] = this.#inList(text);
        await hooks["experimental.chat.system.transform"]?.(input, output);
      },
      "tool.execute.after": async (input, output) => {
        if (input.tool === "skill") output.output = this.#inSkill(output.output);
        await hooks["tool.execute.after"]?.(input, output);
      },
      "command.execute.before": async (input, output) => {
        for (const part of output.parts)
          if (part.type === "text") part.text = this.#inSkill(part.text);
        await hooks["command.execute.before"]?.(input, output);
      },
    };
  }

  #inList(system: string): string {
    let text = system;
    for (const [folder, path] of this.#originals)
      text = text.replaceAll(escapeXml(join(folder, "SKILL.md")), () => escapeXml(path));
    return text;
  }

  #inSkill(text: string): string {
    const [folder, path] = [...this.#originals].find(([folder]) => text.includes(folder)) ?? [];
    if (!folder || !path) return text;
    return text
      .replaceAll(folder, () => dirname(path))
      .replace(/(?<=<skill_files>\n)(?=\n<\/skill_files>)/, () => resourcesOf(path));
  }
}

function resourcesOf(path: string): string {
  if (!existsSync(path)) return "";
  return readdirSync(dirname(path), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^skill\.md$/i.test(entry.name))
    .slice(0, MOST_FILES)
    .map(({ parentPath, name }) => `<file>${join(parentPath, name)}</file>`)
    .join("\n");
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const escapeXml = (text: string) => text.replace(/[&<>"']/g, (char) => Reflect.get(ENTITIES, char));

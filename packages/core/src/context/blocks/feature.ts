import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "../../base/files/source-file.ts";
import { clip } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { UserError } from "../../base/user-error.ts";
import { policyPath } from "../../guard/follow-policy.ts";
import type { Command, Feature } from "../../session/feature.ts";
import type { Note } from "../../session/note.ts";
import type { View } from "../../session/view.ts";
import { withoutBlocks } from "./instructions.ts";
import { tagsIn } from "./sources.ts";

/** The files that the host would load. A command may come before it has sent any of them. */
function* instructionFiles({ project }: View): Generator<string> {
  const { instructionFiles: names = ["AGENTS.md"], skillFolders = [] } = project.host.profile ?? {};
  for (let directory = project.directory; ; directory = dirname(directory)) {
    for (const name of names) yield join(directory, name);
    for (const folder of skillFolders.map((name) => join(directory, name)))
      for (const name of statOf(folder)?.isDirectory() ? readdirSync(folder) : [])
        yield join(folder, name, "SKILL.md");
    if (project.name(directory) === "." || directory === dirname(directory)) return;
  }
}

/** Blocks by name, with where each is defined. */
export function knownBlocks(view: View): Map<string, string> {
  const { project, shared, exclusions } = view;
  const known = new Map<string, string>();
  const add = (source: string, text = "") => {
    for (const { name } of tagsIn(project, source, text).blocks)
      known.set(name, project.name(source));
  };
  for (const name of shared.blocks.discarded.keys()) known.set(name, "no loaded file");
  for (const [source, { names }] of shared.blocks.sources)
    for (const name of names) known.set(name, project.name(source));
  for (const path of instructionFiles(view))
    if (!exclusions.over(path)) add(path, project.files.read(path));
  add(policyPath(view, "lifecycle"), shared.policy.accepted.lifecycle);
  for (const [name, text] of shared.blocks.pins) known.set(name, `"${clip(oneLine(text), 60)}"`);
  return known;
}

const pin: Command = {
  name: "context-pin",
  description: "Keep some text in the context through expiry, compaction and phases",
  async run({ shared }, text, { record }) {
    if (!text) throw new UserError("Give the text to keep: /context-pin TEXT.");
    const { pins, discarded } = shared.blocks;
    const twin = [...pins].find(([name, pinned]) => pinned === text && !discarded.has(name));
    const name = twin?.[0] ?? `pin-${pins.size + 1}`;
    if (!twin) await record([{ type: "pin", name, text }]);
    return `Pinned as ${name}. /context-discard ${name} removes it.`;
  },
};

export const pinNotes = ({ shared, hiddenBlocks }: View): Note[] =>
  [...shared.blocks.pins]
    .filter(([name]) => !hiddenBlocks.has(name))
    .map(([id, text]) => ({ id, text: `Pinned by the user:\n${text}` }));

export const blocks: Feature = {
  commands: [pin],

  standing({ shared, hiddenBlocks, config }) {
    const body = withoutBlocks(shared.policy.accepted.lifecycle, hiddenBlocks)
      .replace(/^<!--DISCARD_BLOCK:.*\r?\n?/gm, "")
      .trim();
    return body && `Instructions from ${config.lifecycleFile}:\n${body}`;
  },

  status(view) {
    const stateOf = (name: string) => {
      const cause = view.shared.blocks.discarded.get(name);
      if (cause) return `discarded by ${cause === "command" ? "you" : "the lifecycle file"}`;
      return view.hiddenBlocks.has(name) ? "held back by its phase" : "in the context";
    };
    return [...knownBlocks(view)].map(
      ([name, source]) => `Block ${name} (${source}): ${stateOf(name)}`,
    );
  },
};

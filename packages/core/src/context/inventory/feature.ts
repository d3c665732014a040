import { clip } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import type { Completion } from "../../contract/tool.ts";
import type { Command, Feature } from "../../session/feature.ts";
import type { View } from "../../session/view.ts";
import { knownBlocks } from "../blocks/feature.ts";
import { discardable, discardHistory } from "./discard.ts";
import { restorable, restoreHistory } from "./restore.ts";

function nothingNamed(view: View, name: string, command: string): UserError {
  const known = [...knownBlocks(view).keys()].sort();
  const problem = name
    ? `No block is named "${clip(name, 80)}", nor is any handle or file in the conversation.`
    : `Give a path, a handle or a block's name: /${command} NAME.`;
  const blocks = known.length > 0 ? ` Known blocks: ${known.join(", ")}.` : "";
  return new UserError(`${problem} /context-status lists handles.${blocks}`);
}

const blockCompletions = (view: View, areHidden: boolean): Completion[] =>
  [...knownBlocks(view)]
    .filter(([name]) => view.hiddenBlocks.has(name) === areHidden)
    .map(([value, source]) => ({ value, description: `block in ${source}` }));

const discard: Command = {
  name: "context-discard",
  description: "Remove a file's text, an output or a named block from every later request",
  completions: (view) => [...discardable(view), ...blockCompletions(view, false)],
  async run(view, name, job) {
    if (!knownBlocks(view).has(name)) {
      const answer = await discardHistory(view, name, job);
      if (answer) return answer;
      throw nothingNamed(view, name, this.name);
    }
    if (view.shared.blocks.discarded.get(name) === "command")
      return `${name} is already discarded.`;
    await job.record([{ type: "discard", name, cause: "command" }]);
    return `Discarded ${name}. /context-restore ${name} brings it back.`;
  },
};

const restore: Command = {
  name: "context-restore",
  description: "Bring back a file's text, an output or a block, and keep it",
  completions: (view) => [...blockCompletions(view, true), ...restorable(view)],
  async run(view, name, job) {
    if (!knownBlocks(view).has(name)) {
      const answer = await restoreHistory(view, name, job);
      if (answer) return answer;
      throw nothingNamed(view, name, this.name);
    }
    if (!view.hiddenBlocks.has(name)) return `${name} is already in the context.`;
    await job.record([{ type: "restore", name, cause: "command" }]);
    return `Restored ${name}.`;
  },
};

/** A name is a block's before it is a handle or a path. */
export const discarding: Feature = { commands: [discard, restore] };

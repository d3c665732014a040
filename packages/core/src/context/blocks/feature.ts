import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "../../base/files/source-file.ts";
import { clip } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { UserError } from "../../base/user-error.ts";
import { policyPath } from "../../guard/watch.ts";
import type { Command, Feature } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import { releaseByHandle } from "../receipts/release.ts";
import { learnSource, withoutBlocks } from "./blocks.ts";

const SKILL_FOLDERS = [".agents", ".claude", ".opencode", ".pi", ".github"].map((home) =>
  join(home, "skills"),
);

/** Blocks by name, with where each is defined. A command may come before the host has sent any. */
function knownBlocks(session: Session): Map<string, string> {
  const { project, shared, exclusions } = session;
  for (let directory = project.directory; ; directory = dirname(directory)) {
    const skills = SKILL_FOLDERS.map((folder) => join(directory, folder))
      .filter((folder) => statOf(folder)?.isDirectory())
      .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name, "SKILL.md")));
    const files = ["AGENTS.md", "AGENTS.override.md", "CLAUDE.md"].map((name) =>
      join(directory, name),
    );
    for (const path of [...files, ...skills]) {
      const text = exclusions.over(path) ? undefined : project.files.read(path);
      if (text !== undefined) learnSource(session, path, text);
    }
    if (project.name(directory) === "." || directory === dirname(directory)) break;
  }
  learnSource(session, policyPath(session, "lifecycle"), shared.policy.lifecycle);
  const known = new Map<string, string>();
  for (const name of shared.discarded.keys()) known.set(name, "no loaded file");
  for (const [source, names] of shared.sources)
    for (const name of names) known.set(name, project.name(source));
  for (const [name, text] of shared.pins) known.set(name, `"${clip(oneLine(text), 60)}"`);
  return known;
}

function requireKnown(session: Session, name: string, command: string): void {
  const known = [...knownBlocks(session).keys()];
  if (known.includes(name)) return;
  const problem = name
    ? `No block is named "${clip(name, 80)}".`
    : `Give a name: /${command} NAME.`;
  const choices = known.length
    ? `Known blocks: ${known.sort().join(", ")}.`
    : "No loaded file defines one; wrap text in <!--BLOCK_ID:name--> and <!--/BLOCK_ID:name--> lines.";
  throw new UserError(`${problem} ${choices}`);
}

const discard: Command = {
  name: "context-discard",
  description: "Remove a named block from every later request",
  async run(session, name) {
    const released = releaseByHandle(session, name);
    if (released) return released;
    requireKnown(session, name, this.name);
    if (session.shared.discarded.get(name) === "command") return `${name} is already discarded.`;
    session.share({ type: "discard", name, cause: "command" });
    return `Discarded ${name}. /context-restore ${name} brings it back.`;
  },
};

const restore: Command = {
  name: "context-restore",
  description: "Bring a discarded block back",
  async run(session, name) {
    requireKnown(session, name, this.name);
    if (!session.hidden.has(name)) return `${name} is already on the desk.`;
    session.share({ type: "restore", name, cause: "command" });
    return `Restored ${name}.`;
  },
};

const pin: Command = {
  name: "context-pin",
  description: "Keep some text on the desk through expiry, compaction and phases",
  async run(session, text) {
    if (!text) throw new UserError("Give the text to keep: /context-pin TEXT.");
    const { pins, discarded } = session.shared;
    const twin = [...pins].find(([name, pinned]) => pinned === text && !discarded.has(name));
    const name = twin?.[0] ?? `pin-${pins.size + 1}`;
    if (!twin) session.share({ type: "pin", name, text });
    return `Pinned as ${name}. /context-discard ${name} removes it.`;
  },
};

export const lifecycle: Feature = {
  commands: [discard, restore, pin],

  async hides({ shared }) {
    return [...shared.discarded.keys()];
  },

  async standing(session) {
    const text = session.shared.policy.lifecycle;
    if (!text) return undefined;
    learnSource(session, policyPath(session, "lifecycle"), text);
    const body = withoutBlocks(text, session.hidden)
      .replace(/^<!--DISCARD_BLOCK:.*\r?\n?/gm, "")
      .trim();
    return body && `Instructions from ${session.config.lifecycleFile}:\n${body}`;
  },

  async notes({ shared, hidden }) {
    const live = [...shared.pins].filter(([name]) => !hidden.has(name));
    return live.map(([id, text]) => ({ id, text: `Pinned by the user:\n${text}` }));
  },

  async status(session) {
    const stateOf = (name: string) => {
      const cause = session.shared.discarded.get(name);
      if (cause) return `discarded by ${cause === "command" ? "you" : "the lifecycle file"}`;
      return session.hidden.has(name) ? "held back by its phase" : "on the desk";
    };
    return [...knownBlocks(session)].map(
      ([name, source]) => `Block ${name} (${source}): ${stateOf(name)}`,
    );
  },
};

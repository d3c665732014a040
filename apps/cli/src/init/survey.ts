import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CONFIG_FILE, type Config, loadConfig } from "@cleardesk/core/config";
import { UserError } from "@cleardesk/core/errors";
import { isWithin, nameOf } from "@cleardesk/core/paths";
import { z } from "zod";
import { type KnownHost, loadHosts, unloadedAdapterNotes } from "../hosts.ts";
import type { Candidate } from "./candidate.ts";
import { readContextKit } from "./context-kit.ts";
import { findGenerated } from "./find-generated.ts";
import { readIgnoreFiles } from "./ignore-files.ts";
import { readJson } from "./json-file.ts";
import { findTasks, type Tasks, waysToBuildOrTest } from "./tasks/find-tasks.ts";
import type { Command } from "./tasks/proposal.ts";

/** What the project has, and what `init` can offer to add. */
export interface Survey {
  root: string;
  /** Every host that could be set up. */
  hosts: KnownHost[];
  config: Config;
  /** The keys of `cleardesk.json`, without defaults. They are the user's decisions, and stay. */
  written: Record<string, unknown>;
  candidates: Candidate[];
  tasks: Tasks;
  allowCommands: string[];
  shell: Config["shell"];
  notes: string[];
}

function requested(root: string, given: string): Candidate {
  const path = resolve(root, given);
  const isBelow = path !== root && isWithin(path, root);
  if (!isBelow || !statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(
      `Cannot mark ${given}. Give --mark a directory below ${root}, or --mark-files a glob.`,
    );
  return { directory: nameOf(path, root), reason: "from --mark", isSure: true };
}

function stuckNotes(stuck: Command[]): string[] {
  const notes = stuck.map(({ run, fault, install }) =>
    fault
      ? `Not a task: \`${run.join(" ")}\` cannot start, because ${fault}.`
      : `Some tasks cannot start until you run \`${install}\`.`,
  );
  return [...new Set(notes)];
}

export async function survey(
  root: string,
  toMark: string[] = [],
  files: string[] = [],
): Promise<Survey> {
  const config = await loadConfig(root);
  const written = readJson(join(root, CONFIG_FILE), z.record(z.string(), z.unknown()).parse);
  const hosts = await loadHosts(root);
  const kit = readContextKit(root);
  const ignored = readIgnoreFiles(root).map((one) => ({ ...one, isFromIgnoreFile: true }));
  const offered = [...findGenerated(root), ...ignored].map((candidate) =>
    // The user may have left it out of the list on purpose.
    written.markers && candidate.isSure ? { ...candidate, isSure: false } : candidate,
  );

  const covered = config.markers.flatMap(({ directory, files = [] }) => directory ?? files);
  const candidates: Candidate[] = [];
  for (const candidate of [
    ...toMark.map((given) => requested(root, given)),
    ...(files.length > 0
      ? [{ files, guidance: "", reason: "from --mark-files", isSure: true }]
      : []),
    ...kit.candidates,
    ...offered,
  ]) {
    const { directory, files = [] } = candidate;
    const isNew = (name: string) => !covered.some((outer) => `${name}/`.startsWith(`${outer}/`));
    const exceptions = files.filter((glob) => glob.startsWith("!"));
    const fresh = (directory ? [directory] : files).filter(
      (name) => !exceptions.includes(name) && isNew(name),
    );
    if (fresh.length === 0) continue;
    if (candidate.isSure) covered.push(...fresh);
    candidates.push(directory ? candidate : { ...candidate, files: [...fresh, ...exceptions] });
  }
  const shell = written.shell ? config.shell : (kit.shell ?? config.shell);
  // A list of tasks is the user's decision, unless it leaves the model unable to work.
  const needsTasks =
    !written.tasks || (shell === "strict" && waysToBuildOrTest(config).length === 0);
  const found = findTasks(root);
  return {
    root,
    hosts,
    config,
    written,
    candidates,
    tasks: {
      ...(needsTasks ? found.tasks : {}),
      ...(config.tasks.generate ? {} : kit.tasks),
    },
    allowCommands: written.allowCommands ? [] : found.allowCommands,
    shell,
    notes: [
      ...kit.notes,
      ...(needsTasks ? stuckNotes(found.stuck) : []),
      ...unloadedAdapterNotes(root, hosts),
    ],
  };
}

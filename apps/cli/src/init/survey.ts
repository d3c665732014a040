import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CONFIG_FILE, type Config, loadConfig } from "@cleardesk/core/config";
import { UserError } from "@cleardesk/core/errors";
import { isWithin, nameOf } from "@cleardesk/core/paths";
import { z } from "zod";
import { type KnownHost, loadHosts, unloadedAdapterNotes } from "../hosts.ts";
import { readContextKit } from "./context-kit.ts";
import { type Candidate, findGenerated } from "./find-generated.ts";
import { findTasks, type Tasks } from "./find-tasks.ts";
import { readJson } from "./json-file.ts";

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
  shell: Config["shell"];
  notes: string[];
}

function requested(root: string, given: string): Candidate {
  const path = resolve(root, given);
  const isBelow = path !== root && isWithin(path, root);
  if (!isBelow || !statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`Cannot mark ${given}. Give --mark a directory below ${root}.`);
  return { directory: nameOf(path, root), reason: "from --mark", isSure: true };
}

export async function survey(root: string, toMark: string[] = []): Promise<Survey> {
  const config = await loadConfig(root);
  const written = readJson(join(root, CONFIG_FILE), z.record(z.string(), z.unknown()).parse);
  const hosts = await loadHosts(root);
  const kit = readContextKit(root);
  const generated = findGenerated(root).map((candidate) =>
    // The user may have left it out of the list on purpose.
    written.markers && candidate.isSure ? { ...candidate, isSure: false } : candidate,
  );

  const covered = config.markers.map(({ directory }) => directory);
  const candidates: Candidate[] = [];
  for (const candidate of [
    ...toMark.map((given) => requested(root, given)),
    ...kit.candidates,
    ...generated,
  ]) {
    if (covered.some((outer) => `${candidate.directory}/`.startsWith(`${outer}/`))) continue;
    if (candidate.isSure) covered.push(candidate.directory);
    candidates.push(candidate);
  }
  return {
    root,
    hosts,
    config,
    written,
    candidates,
    tasks: {
      ...(written.tasks ? {} : findTasks(root)),
      ...(config.tasks.generate ? {} : kit.tasks),
    },
    shell: written.shell ? config.shell : (kit.shell ?? config.shell),
    notes: [...kit.notes, ...unloadedAdapterNotes(root, hosts)],
  };
}

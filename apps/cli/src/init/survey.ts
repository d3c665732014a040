import { join } from "node:path";
import { CONFIG_FILE, type Config, loadConfig } from "@cleardesk/core/config";
import { z } from "zod";
import { readContextKit } from "./context-kit.ts";
import { type Candidate, findGenerated } from "./find-generated.ts";
import { findTasks, type Tasks } from "./find-tasks.ts";
import { readJson } from "./json-file.ts";

/** What the project has, and what `init` can offer to add. */
export interface Survey {
  root: string;
  config: Config;
  /** The keys of `cleardesk.json`, without defaults. They are the user's decisions, and stay. */
  written: Record<string, unknown>;
  candidates: Candidate[];
  tasks: Tasks;
  shell: Config["shell"];
  notes: string[];
}

export async function survey(root: string): Promise<Survey> {
  const config = await loadConfig(root);
  const written = readJson(join(root, CONFIG_FILE), z.record(z.string(), z.unknown()));
  const kit = readContextKit(root);
  const generated = findGenerated(root).map((candidate) =>
    // The user may have left it out of the list on purpose.
    written.markers && candidate.isSure ? { ...candidate, isSure: false } : candidate,
  );

  const covered = config.markers.map(({ directory }) => directory);
  const candidates: Candidate[] = [];
  for (const candidate of [...kit.candidates, ...generated]) {
    if (covered.some((outer) => `${candidate.directory}/`.startsWith(`${outer}/`))) continue;
    if (candidate.isSure) covered.push(candidate.directory);
    candidates.push(candidate);
  }
  return {
    root,
    config,
    written,
    candidates,
    tasks: {
      ...(written.tasks ? {} : findTasks(root)),
      ...(config.tasks.generate ? {} : kit.tasks),
    },
    shell: written.shell ? config.shell : (kit.shell ?? config.shell),
    notes: kit.notes,
  };
}

import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Config, readConfigText } from "@cleardesk/core/config";
import { UserError } from "@cleardesk/core/errors";
import { isWithin } from "@cleardesk/core/paths";
import { z } from "zod";
import { displayPath } from "../paths.ts";
import { type Candidate, globFor } from "./candidate.ts";
import { readJson } from "./json-file.ts";
import type { Tasks } from "./tasks/find-tasks.ts";

const MANIFEST = "context-markers.json";
const POLICY = ".agent-context-kit.json";

const manifestShape = z.object({
  version: z.literal(1).optional(),
  markers: z.array(z.object({ directory: z.string(), guidanceFile: z.string() })).default([]),
  generator: z
    .object({
      executable: z.string(),
      args: z.array(z.string()).default([]),
      timeoutMs: z.number().positive().default(120_000),
    })
    .optional(),
});

const policyShape = z.object({
  readGuard: z
    .object({
      workspaceRoot: z.string().default("."),
      paths: z.array(z.string()),
      message: z.string().optional(),
      bashMode: z.enum(["literal", "block", "allow"]).default("literal"),
    })
    .optional(),
});

export interface Converted {
  candidates: Candidate[];
  tasks: Tasks;
  shell: Config["shell"] | undefined;
  /** What has no counterpart. */
  notes: string[];
}

/** What Context Kit's marker manifest and read guard come to in Cleardesk. Both files stay. */
export function readContextKit(root: string): Converted {
  const { markers, generator } = readJson(join(root, MANIFEST), manifestShape.parse);
  const { readGuard } = readJson(join(root, POLICY), policyShape.parse);
  const candidates: Candidate[] = [];
  const notes: string[] = [];

  function add(path: string, guidance: string | undefined, source: string): void {
    const directory = displayPath(path, root);
    const isFile = existsSync(path) && !statSync(path).isDirectory();
    if (path === root || !isWithin(path, root))
      notes.push(
        `${source} protects ${directory}, which Cleardesk will not: only what lies inside the project can be marked.`,
      );
    else
      candidates.push({
        ...(isFile ? { files: [globFor(directory)] } : { directory }),
        guidance: guidance?.trim(),
        reason: `from ${source}`,
        isSure: true,
      });
  }

  for (const { directory, guidanceFile } of markers) {
    const file = resolve(root, guidanceFile);
    if (!existsSync(file) || !isWithin(realpathSync(file), root))
      throw new UserError(
        `${MANIFEST}: the guidance file ${guidanceFile} is not in the project. Mend the entry.`,
      );
    add(resolve(root, directory), readConfigText(file).replace(/\r\n?/g, "\n"), MANIFEST);
  }
  for (const path of readGuard?.paths ?? [])
    add(resolve(root, readGuard?.workspaceRoot ?? ".", path), readGuard?.message, POLICY);

  const generate = generator && {
    run: [generator.executable, ...generator.args],
    timeoutSeconds: generator.timeoutMs / 1000,
  };
  const shell = readGuard && (readGuard.bashMode === "block" ? "strict" : "screened");
  return { candidates, tasks: generate ? { generate } : {}, shell, notes };
}

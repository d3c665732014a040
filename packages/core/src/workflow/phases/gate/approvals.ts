import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { entryAt } from "../../../base/files/paths.ts";
import { UserError } from "../../../base/user-error.ts";
import { LOCK_FILE } from "../../../config/defaults.ts";
import { readConfigText } from "../../../config/load.ts";
import { parseJsonc } from "../../../config/parse.ts";
import type { Phase } from "../../../config/phases.ts";
import type { Config } from "../../../config/schema.ts";
import { startingPoint } from "../evidence/base.ts";
import type { Checkout } from "../evidence/checkout.ts";
import { type Hashes, hashPhase } from "../evidence/hashes.ts";

const lockSchema = z.object({
  version: z.literal(1),
  /** The commit that this piece of work began at. */
  start: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/)
    .optional(),
  approved: z.array(
    z.object({ phase: z.string(), record: z.string().optional(), watch: z.string().optional() }),
  ),
});

type Lock = z.output<typeof lockSchema>;
type Approval = Lock["approved"][number];

export interface Position {
  /** The first phase with no standing approval. The number of phases once all have one. */
  readonly index: number;
  /** Why that phase's approval no longer stands, if it had one. */
  readonly reopened?: string;
}

/** With records, the lock file says which phase is current. Without, the session's journal does. */
export const usesRecords = ({ phases }: Config): boolean => phases.some(({ record }) => record);

export function readLock({ root, config }: Checkout): Lock {
  const file = join(root, LOCK_FILE);
  const source = usesRecords(config) ? readConfigText(file) : "";
  if (source.trim() === "") return { version: 1, approved: [] };
  try {
    return lockSchema.parse(parseJsonc(source, file));
  } catch (cause) {
    throw new UserError(
      `${file} is damaged, in a merge conflict or from a newer Cleardesk. Restore it from git, ` +
        "or delete it and pass the gates again.",
      { cause },
    );
  }
}

/** Where the work stands by the lock file and the files as they are now. */
export async function currentPhase(checkout: Checkout): Promise<Position> {
  const { phases } = checkout.config;
  const { approved } = readLock(checkout);
  for (const [index, phase] of phases.entries()) {
    const was = approved[index];
    if (was?.phase !== phase.name) return { index };
    const now = approvalOf(phase, await hashPhase(phase, checkout));
    if (stands(was, now)) continue;
    const change =
      was.record === now.record
        ? `A watched file (${phase.watch.join(", ")}) changed`
        : `${phase.record?.file ?? "The document"} was ${now.record ? "edited" : "removed"}`;
    return { index, reopened: `${change} after phase "${phase.name}" was approved.` };
  }
  return { index: phases.length };
}

/**
 * Writes a passed gate into the lock file, if the config uses one. New evidence voids the later
 * approvals, which were given on the strength of the old.
 */
export async function approve(
  phase: Phase,
  gate: { readonly passed: boolean; readonly hashes: Hashes },
  checkout: Checkout & { readonly start?: string | undefined },
): Promise<void> {
  if (!gate.passed) throw new Error(`The gate of "${phase.name}" did not pass.`);
  if (!usesRecords(checkout.config)) return;
  const index = checkout.config.phases.findIndex(({ name }) => name === phase.name);
  const lock = readLock(checkout);
  const [was, now] = [lock.approved[index], approvalOf(phase, gate.hashes)];
  if (was && stands(was, now)) return;
  const start = lock.start ?? checkout.start ?? (await startingPoint(checkout.root));
  const next: Lock = { version: 1, start, approved: [...lock.approved.slice(0, index), now] };
  const file = join(checkout.root, LOCK_FILE);
  // The library would write through a link.
  if (entryAt(file)?.isSymbolicLink()) await rm(file);
  await writeFileAtomic(file, `${JSON.stringify(next, null, 2)}\n`);
}

const stands = (was: Approval, now: Approval) =>
  was.phase === now.phase && was.record === now.record && was.watch === now.watch;

/** One digest for all watched files keeps the lock small, and free of excluded files' names. */
function approvalOf({ name, record, watch }: Phase, hashes: Hashes): Approval {
  const watched = Object.entries(hashes)
    .filter(([path]) => path !== record?.file)
    .map(([path, hash]) => `${hash} ${path.normalize()}`);
  const digest = createHash("sha256").update(watched.sort().join("\0")).digest("hex");
  return {
    phase: name,
    record: record && hashes[record.file],
    watch: watch.length > 0 ? digest : undefined,
  };
}

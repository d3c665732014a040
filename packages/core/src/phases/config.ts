import { z } from "zod";
import { globs, text } from "../config/fields.ts";
import { BLOCK_NAME } from "../lifecycle/tags.ts";

export const phaseSchema = z.strictObject({
  name: text,
  blocks: z.array(z.string().regex(BLOCK_NAME)).default([]),
  gate: z.array(text).default([]),
  watch: globs.default([]),
});

export type Phase = z.output<typeof phaseSchema>;

/** Checks across keys: every name in a gate must be a task. */
export function checkPhases(
  config: { phases: Phase[]; tasks: Record<string, unknown> },
  report: (path: PropertyKey[], message: string) => void,
): void {
  for (const [at, phase] of config.phases.entries())
    for (const name of phase.gate)
      if (!Object.hasOwn(config.tasks, name))
        report(["phases", at, "gate"], `names "${name}", which is not in "tasks"`);
}

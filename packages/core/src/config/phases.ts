import { z } from "zod";
import { BLOCK_NAME } from "./block-name.ts";
import { globs, projectPath, text } from "./fields.ts";

const idPrefix = z.string().regex(/^[A-Z]{1,12}$/, 'must be capital letters, as in "AC"');

const section = z.strictObject({
  heading: text.describe("The text of a `##` heading. The section must not be empty."),
  fields: z
    .record(text, z.array(text))
    .default({})
    .describe("Required `- Label: value` items, each with its allowed values. `[]` allows any."),
  defines: idPrefix
    .optional()
    .describe("With `AC`, items that start with `AC-1`, `AC-2` and so on define those ids."),
  covers: z
    .array(idPrefix)
    .default([])
    .describe("Every id with these prefixes, from this document or an earlier one, must appear."),
});

const record = z.strictObject({
  file: projectPath.describe("The Markdown file that the phase must produce."),
  sections: z.array(section).default([]).describe("What it must hold, in any order."),
});

const guard = z.discriminatedUnion(
  "guard",
  [
    z.strictObject({
      guard: z.literal("scope").describe("Checks the changed files against globs."),
      allow: globs.optional().describe("Files that may change, besides those of the plan."),
      deny: globs.default([]).describe("Files that must not change. Wins over all that allows."),
      plan: text
        .optional()
        .describe("An earlier phase whose document lists `May change` and `Must not change`."),
    }),
    z.strictObject({
      guard: z.literal("secrets").describe("Looks for credentials in added lines."),
      ignore: globs.default([]).describe("Files not to scan, such as fixtures with sample keys."),
    }),
    z.strictObject({
      guard: z.literal("dependencies").describe("Refuses unplanned dependency changes."),
      allow: z.array(text).default([]).describe("Packages or manifest paths that may change."),
      plan: text.optional().describe("An earlier phase whose document lists `Dependencies`."),
    }),
    z.strictObject({
      guard: z.literal("test-probe").describe("Tests must fail without the source change."),
      task: text.describe("The task that runs the tests."),
      tests: globs.optional().describe("Which files are tests, if not the usual names."),
      copy: z
        .array(projectPath)
        .default([])
        .describe("Paths that git ignores and the tests need, besides installed dependencies."),
    }),
  ],
  'must be "scope", "secrets", "dependencies" or "test-probe"',
);

// A union would report a mistake inside a guard as "neither a name nor a guard".
const gateEntry = z.union([text, guard], {
  error: ({ input }) => {
    const [issue] = (typeof input === "object" && guard.safeParse(input).error?.issues) || [];
    return issue?.path.length || issue?.code === "unrecognized_keys"
      ? `has a mistake in "${issue.path.join(".") || "its keys"}": ${issue.message}`
      : 'must be a task\'s name or a built-in check, as in { "guard": "secrets" }';
  },
});

export const phaseSchema = z.strictObject({
  name: text.describe("How commands, messages and other phases refer to this one."),
  blocks: z
    .array(z.string().regex(BLOCK_NAME, "must be a block's name, of a-z, 0-9, _ and -"))
    .default([])
    .describe("Blocks that the model sees only during this phase."),
  gate: z
    .array(gateEntry)
    .default([])
    .describe("Tasks and built-in checks that must pass, in order."),
  watch: globs.default([]).describe("Files whose later change reopens this phase."),
  record: record
    .optional()
    .describe("A Markdown document that the phase must produce, and its required shape."),
  handoff: z
    .array(text)
    .optional()
    .describe("Starts this phase with a fresh context, and the documents of these earlier phases."),
});

export type Phase = z.output<typeof phaseSchema>;
export type Contract = z.output<typeof record>;
export type SectionContract = z.output<typeof section>;
export type Guard = z.output<typeof guard>;

/** The fields of a plan that guards read. */
export const PLAN_FIELDS = {
  allow: "May change",
  deny: "Must not change",
  dependencies: "Dependencies",
} as const;

type Report = (path: PropertyKey[], message: string) => void;

/** Checks across keys: whatever a phase names must exist, and come before it. */
export function checkPhases(
  { phases, tasks }: { phases: Phase[]; tasks: Record<string, unknown> },
  report: Report,
): void {
  const prefixes = new Set<string>();
  for (const [at, phase] of phases.entries()) {
    const here: Report = (path, message) => report(["phases", at, ...path], message);
    const earlier = phases.slice(0, at);
    const upstream = (name: string, path: PropertyKey[]) => {
      const named = earlier.find((other) => other.name === name);
      if (named?.record) return named.record;
      const cause = named
        ? 'which has no document. Give it a "record", or name another phase'
        : phases.some((other) => other.name === name)
          ? "which does not come before this phase. Name an earlier one"
          : 'which is not in "phases"';
      here(path, `names "${name}", ${cause}`);
    };
    if (earlier.some(({ name }) => name === phase.name))
      here(["name"], `repeats "${phase.name}". Give each phase its own name`);
    if (phase.record && earlier.some(({ record }) => record?.file === phase.record?.file))
      here(["record", "file"], "is also an earlier phase's document. Give each phase its own file");
    for (const name of phase.handoff ?? []) upstream(name, ["handoff"]);
    for (const [step, entry] of phase.gate.entries()) {
      const path = ["gate", step];
      const task = typeof entry === "string" ? entry : "task" in entry ? entry.task : undefined;
      if (task !== undefined && !Object.hasOwn(tasks, task))
        here(path, `names "${task}", which is not in "tasks"`);
      if (typeof entry === "string") continue;
      if (entry.guard === "scope" && !entry.allow && !entry.plan && entry.deny.length === 0)
        here(path, 'has nothing to check. Give it "allow", "deny" or "plan"');
      const plan = "plan" in entry && entry.plan ? upstream(entry.plan, path) : undefined;
      const field = entry.guard === "scope" ? PLAN_FIELDS.allow : PLAN_FIELDS.dependencies;
      if (plan && !plan.sections.some(({ fields }) => Object.hasOwn(fields, field)))
        here(path, `reads "${field}" from ${plan.file}. Add that field to one of its "sections"`);
    }
    checkPrefixes(phase.record?.sections ?? [], prefixes, here);
  }
}

function checkPrefixes(sections: SectionContract[], known: Set<string>, report: Report): void {
  for (const [at, { defines }] of sections.entries()) {
    if (defines === undefined) continue;
    if (known.has(defines))
      report(["record", "sections", at, "defines"], `repeats "${defines}". Use another prefix`);
    known.add(defines);
  }
  for (const [at, { covers }] of sections.entries())
    for (const prefix of covers.filter((prefix) => !known.has(prefix)))
      report(
        ["record", "sections", at, "covers"],
        `names "${prefix}", which neither this document nor an earlier one defines`,
      );
}

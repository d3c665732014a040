import { z } from "zod";
import { isCommandPrefix, PREFIX_RULE, tidyPrefix } from "./command-prefix.ts";
import { command, globs, projectPath, text } from "./fields.ts";
import { guidanceSchema } from "./guidance.ts";
import { checkPhases, phaseSchema } from "./phases.ts";
import { taskSchema } from "./tasks.ts";

const fileGlobs = globs
  .refine((list) => list.some((glob) => !glob.startsWith("!")), "must have a glob without `!`")
  .refine(
    (list) =>
      !list.some((glob) =>
        /^!?(?:~\/|[a-z]:\/|\/\/|\.?\/?$)|(?:^!?|\/)\.\.(?:\/|$)|\\[\w*]/i.test(glob),
      ),
    "must name files inside the project, with forward slashes",
  );

const markerFields = z.strictObject({
  directory: projectPath
    .optional()
    .describe("A directory to exclude, even while its marker file is missing."),
  files: fileGlobs.optional().describe("Globs of files to exclude, in place of `directory`."),
  guidance: z.string().optional().describe("The marker's text: what the model should do instead."),
  assist: z
    .union([z.boolean(), command], "must be true, false, or a program and its arguments")
    .optional()
    .describe("`false` turns Assist off here. A command answers instead, given the symbol."),
});

const marker = markerFields.refine(
  ({ directory, files }) => (directory === undefined) !== (files === undefined),
  'must have either "directory" or "files"',
);

const requests = z.int().min(1);

const expiry = z.strictObject({
  enabled: z.boolean().default(true).describe("Whether old tool output is taken out of requests."),
  after: requests.default(2).describe("How many requests carry a result before it can expire."),
  tools: z
    .record(text, z.union([requests, z.literal(false)], "must be a number of requests or false"))
    .default({})
    .describe("`after` by tool name or glob. `false` keeps that tool's output."),
  keep: globs.default([]).describe("Files whose reads, edits and writes never expire."),
});

export const configSchema = z
  .strictObject({
    $schema: z.string().optional().describe("Lets an editor check and complete this file."),
    shell: z
      .enum(["strict", "screened"])
      .default("strict")
      .describe(
        "Once something is excluded, the model runs only the commands that you allow, or any.",
      ),
    allowCommands: z
      .array(text.refine(isCommandPrefix, PREFIX_RULE).overwrite(tidyPrefix))
      .default([])
      .describe("Strict mode runs a command that starts with these words without asking."),
    askSeconds: z
      .int()
      .min(0)
      .max(86_400)
      .default(60)
      .describe(
        "How long strict mode waits for your answer about any other command. 0 never asks.",
      ),
    allowTools: globs
      .default([])
      .describe("Other plugins' and MCP tools to allow in strict mode. Their output is screened."),
    write: z
      .strictObject({
        allow: globs.optional().describe("If set, the file tools write only here."),
        deny: globs.default([]).describe("The file tools never write here. Wins over `allow`."),
      })
      .prefault({}),
    markers: z.array(marker).default([]).describe("Directories and files to keep from the model."),
    lifecycleFile: projectPath
      .default(".agent-context-kit.md")
      .describe("A trusted file of blocks and discard tags, used if it exists."),
    expiry: expiry.prefault({}),
    compaction: z
      .enum(["receipt", "model"])
      .default("receipt")
      .describe(
        "With `model`, the model writes a summary when the window is full, in place of a receipt.",
      ),
    tasks: z.record(text, taskSchema).default({}).describe("What `run_task` can run, by name."),
    verify: z
      .array(text)
      .default([])
      .describe("Tasks to run when the model stops with unchecked edits."),
    nudge: z
      .boolean()
      .default(false)
      .describe(
        "For unattended runs: go on once when a reply announces an action but calls no tool.",
      ),
    phases: z.array(phaseSchema).default([]).describe("Stages of work, in order."),
    guidance: guidanceSchema.prefault({}),
  })
  .superRefine((config, context) => {
    const report = (path: PropertyKey[], message: string) =>
      context.addIssue({ code: "custom", path, message });
    for (const name of config.verify)
      if (!Object.hasOwn(config.tasks, name))
        report(["verify"], `names "${name}", which is not in "tasks"`);
    checkPhases(config, report);
  });

export type Config = z.output<typeof configSchema>;
export type MarkerEntry = z.output<typeof marker>;

import { z } from "zod";
import { projectPath } from "./fields.ts";

const limit = z.int().min(1);

const budget = z.strictObject({
  alwaysBytes: limit.default(20_000).describe("Lint warns when more is loaded in every session."),
  totalBytes: limit
    .optional()
    .describe("If set, lint warns when all these files together are larger."),
  lines: limit.default(120).describe("Lint warns of a longer instruction or AGENTS.md."),
  staleDays: limit.default(180).describe("Lint warns of a file with no commit for longer."),
});

export const guidanceSchema = z.strictObject({
  folders: z
    .array(projectPath)
    .default([])
    .describe("More folders to search for instructions, agents, prompts and skills."),
  budget: budget.prefault({}),
});

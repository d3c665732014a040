import { z } from "zod";
import { projectPath } from "../config/fields.ts";

export const guidanceSchema = z.strictObject({
  folders: z
    .array(projectPath)
    .default([])
    .describe("More folders to search for instructions, agents, prompts and skills."),
});

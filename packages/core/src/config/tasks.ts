import { z } from "zod";
import { command, projectPath, text } from "./fields.ts";

export const taskSchema = z.strictObject({
  run: command.describe("The program and its arguments. No shell is involved."),
  description: text.optional().describe("What the task does, for the model."),
  timeoutSeconds: z
    .number()
    .positive()
    .max(86_400)
    .optional()
    .describe("When the task and everything it started are ended. The default is 300."),
  allowArgs: z
    .boolean()
    .optional()
    .describe("Lets the model append arguments, such as a test file or a name filter."),
  allowNoTests: z
    .boolean()
    .optional()
    .describe("Lets the task pass when its test runner finds no tests, as `mvn package` may."),
  reports: z
    .array(projectPath)
    .optional()
    .describe("Globs of JUnit XML or SARIF files. Only those written by this run are read."),
});

export type Task = z.output<typeof taskSchema>;

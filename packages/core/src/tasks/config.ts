import { z } from "zod";
import { command } from "../config/fields.ts";

export const taskSchema = z.strictObject({
  run: command.describe("The program and its arguments. No shell is involved."),
});

export type Task = z.output<typeof taskSchema>;

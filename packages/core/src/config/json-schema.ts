import { z } from "zod";
import { configSchema } from "./schema.ts";

/** The JSON Schema of `cleardesk.json` as it is written, in the draft that editors know best. */
export const configJsonSchema = (): z.core.JSONSchema.JSONSchema => ({
  title: "cleardesk.json",
  ...z.toJSONSchema(configSchema, { io: "input", target: "draft-7" }),
  // VS Code reads these two, and otherwise flags what the config's parser accepts.
  allowComments: true,
  allowTrailingCommas: true,
});

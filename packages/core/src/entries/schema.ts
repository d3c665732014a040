export { configJsonSchema } from "../config/json-schema.ts";
export { configSchema } from "../config/schema.ts";

import { clip } from "../base/text/bytes.ts";
import { UserError } from "../base/user-error.ts";
import type { Input } from "../contract/item.ts";
import type { ToolDefinition } from "../contract/tool.ts";

/**
 * Refuses an argument that a tool does not have. Otherwise `run_task {name, filter}` would run every
 * test, and the model would take the result for that of the one it chose.
 */
export function checkArguments({ name, parameters }: ToolDefinition, input: Input): void {
  const known = Object.keys(parameters.properties);
  const unknown = Object.keys(input).filter(
    (key) => !known.includes(key) && (input[key] ?? "") !== "",
  );
  // A tool without arguments can do only one thing, and some providers want a placeholder for it.
  if (unknown.length === 0 || known.length === 0) return;
  const listed = (keys: string[]) => keys.map((key) => `\`${key}\``).join(", ");
  throw new UserError(
    `${name} did not run: it has no argument ${clip(listed(unknown), 200)}. It takes ${listed(known)}.`,
  );
}

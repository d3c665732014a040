import { devNull } from "node:os";
import { join } from "node:path";
import { beforeCall, callOwnTool, type Found, TOOLS } from "@cleardesk/core";
import type { ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";
import { dialect } from "./dialect.ts";
import { plainPath } from "./plain-path.ts";
import { formatFound, searchOf } from "./search.ts";

/** Makes the native search end at once, where we have the answer. */
const NOWHERE = join(devNull, "nowhere");

export function registerTools(pi: ExtensionAPI, bridge: Bridge): void {
  const answered = new Map<string, Found>();
  const isForeign = (tool: string) =>
    Object.hasOwn(dialect.tools, tool) &&
    pi
      .getAllTools()
      .some(({ name, sourceInfo }) => name === tool && !sourceInfo.path.startsWith("builtin:"));

  for (const { name, description, parameters } of TOOLS)
    pi.registerTool({
      name,
      label: name,
      description,
      parameters: parameters as ToolDefinition["parameters"],
      async execute(_call, input, signal, _update, context) {
        const { desk, id } = bridge.enter(context);
        const { text, media } = await callOwnTool(desk, { session: id, name, input, signal });
        const images = media.map(({ mime: mimeType, data }) => ({
          type: "image" as const,
          mimeType,
          data,
        }));
        return { content: [{ type: "text", text }, ...images], details: undefined };
      },
    });

  // If this throws, Pi blocks the call and gives the model the message. Calls made from Code Mode come through here too.
  pi.on("tool_call", async ({ toolCallId, toolName: tool, input }, context) => {
    const { desk, id } = bridge.enter(context);
    const foreign = isForeign(tool);
    if (!foreign && dialect.tools[tool]?.path && "path" in input && typeof input.path === "string")
      input.path = plainPath(input.path);
    const isSearch = tool === "grep" || tool === "find";
    const search = isSearch ? { ...searchOf(tool, input), signal: context.signal } : undefined;
    const { found } = await beforeCall(desk, id, { id: toolCallId, tool, input, foreign }, search);
    if (tool === "bash" && "command" in input) {
      const secrets = await desk.shellSecrets(id);
      const names = Object.keys(process.env).filter((name) => secrets?.test(name));
      // To set the environment an extension must replace the tool, which only one extension can do.
      if (names.length > 0) input.command = `unset ${names.join(" ")}; ${input.command}`;
    }
    if (!found) return;
    answered.set(toolCallId, await found);
    // This changes what runs. The model still sees its own arguments.
    Object.assign(input, { path: NOWHERE });
  });

  pi.on("tool_result", async ({ toolCallId, toolName: tool, input, isError }, context) => {
    const found = answered.get(toolCallId);
    answered.delete(toolCallId);
    if (found) return { content: [{ type: "text", text: formatFound(found) }], isError: false };
    const { desk, id } = bridge.enter(context);
    await desk.finish(id, { id: toolCallId, tool, input }, isError);
    return undefined;
  });
}

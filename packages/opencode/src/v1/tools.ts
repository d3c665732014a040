import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { beforeCall, callOwnTool, type Desk, type Found, type Input, TOOLS } from "@cleardesk/core";
import type { Hooks, ToolDefinition } from "@opencode-ai/plugin";
import { toDataUrl } from "../shared/dialect.ts";
import { formatFound, matchingNothing, metadataOf, searchOf } from "../shared/search.ts";
import type { Wiring } from "./requests.ts";

export function toolHooks(
  { desk, sessions, completion, compactions }: Wiring,
  directory: string,
): Hooks {
  /** Searches that we answer, by the arguments object that both hooks get. */
  const answered = new WeakMap<object, Promise<Found>>();
  let toolIds: Promise<string[]> | undefined;

  /** 1.19.5 lists a plugin's tool beside the native one that it displaces. */
  async function isForeign(tool: string): Promise<boolean> {
    toolIds ??= sessions.toolIds();
    const ids = await toolIds.catch((fault) => {
      toolIds = undefined;
      throw fault;
    });
    return ids.indexOf(tool) !== ids.lastIndexOf(tool);
  }

  return {
    tool: Object.fromEntries(
      TOOLS.map(({ name, description }) => [name, ownTool(desk, name, description)]),
    ),

    // Given as `args`, a JSON Schema would have every property required.
    async "tool.definition"({ toolID }, output) {
      const own = TOOLS.find(({ name }) => name === toolID);
      if (own) Object.assign(output, { jsonSchema: own.parameters });
    },

    async "tool.execute.before"({ tool, sessionID, callID: id }, { args }) {
      await completion.beforeCall(sessionID);
      const foreign = await isForeign(tool);
      const search =
        tool === "grep" || tool === "glob"
          ? searchOf(tool, { ...args, path: scopeOf(args?.path, directory) })
          : undefined;
      const call = { id, tool, input: Object(args), foreign };
      const { found } = await beforeCall(desk, sessionID, call, search);
      if (!found) return;
      answered.set(args, found);
      divert(args, matchingNothing(tool));
    },

    // 1.19.5 does not call this for a tool that failed.
    async "tool.execute.after"({ tool, sessionID, callID: id, args }, output) {
      const found = await answered.get(args);
      if (found) Object.assign(output, { output: formatFound(found), metadata: metadataOf(found) });
      await desk.finish(sessionID, { id, tool, input: Object(args) }, false);
      await compactions.startIfDue(sessionID);
    },
  };
}

/**
 * Given a file, or a path that does not exist, grep in 1.19.5 searches the whole folder around it.
 */
function scopeOf(given: unknown, directory: string): string {
  const path = resolve(directory, String(given ?? "."));
  if (!existsSync(path)) return dirname(path);
  return statSync(path).isDirectory() ? path : dirname(realpathSync(path));
}

/**
 * 1.19.5 runs and stores one and the same object. It is stored as JSON, so that keeps the model's
 * own.
 */
function divert(args: Input, changes: Input): void {
  const given = { ...args };
  Object.defineProperty(Object.assign(args, changes), "toJSON", { value: () => given });
}

function ownTool(desk: Desk, name: string, description: string): ToolDefinition {
  return {
    description,
    args: {},
    async execute(input, { sessionID: session, abort: signal }) {
      const { text, media } = await callOwnTool(desk, { session, name, input, signal });
      return {
        output: text,
        attachments: media.map((file) => ({ type: "file", mime: file.mime, url: toDataUrl(file) })),
      };
    },
  };
}

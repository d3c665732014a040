import { relative } from "node:path";
import { beforeCall, callOwnTool, type Desk, type Found, type Input, TOOLS } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import type { ToolEditor } from "@opencode/plugin/promise/tool";
import { toDataUrl } from "../shared/dialect.ts";
import { formatFound, matchingNothing, metadataOf, searchOf } from "../shared/search.ts";

const FILE_TOOLS = ["read", "grep", "glob", "edit", "write", "patch", "skill"];

export async function registerTools(context: Plugin.Context, desk: Desk): Promise<void> {
  const schemas = new Map<string, unknown>();
  await context.tool.transform((editor) => {
    for (const { id, input } of editor.list()) schemas.set(id, input);
    addOwnTools(editor, desk);
    for (const name of ["grep", "glob"]) wrapSearch(editor, desk, name, context.location.directory);
  });

  /** 2.2.5 names no tool's owner. Its own have Effect schemas, and are in place before we load. */
  async function isForeign(tool: string): Promise<boolean> {
    if (!FILE_TOOLS.includes(tool)) return false;
    const input = (await context.tool.list()).find(({ id }) => id === tool)?.input;
    return input !== undefined && (input !== schemas.get(tool) || !("ast" in Object(input)));
  }

  // The hook that has a shell's environment is not told the session, so one strict session decides.
  let secrets: RegExp | undefined;
  await context.shell.hook("create.before", ({ env }) => {
    for (const name of Object.keys(env)) if (secrets?.test(name)) delete env[name];
  });

  // Calls made from Code Mode and by subagents come through these hooks too.
  await context.tool.hook("execute.before", async ({ sessionID, id, tool, input }) => {
    const foreign = await isForeign(tool);
    await beforeCall(desk, sessionID, { id, tool, input: Object(input), foreign });
    if (tool === "shell") secrets ??= await desk.shellSecrets(sessionID);
  });
  await context.tool.hook("execute.after", ({ sessionID, id, tool, input, status }) =>
    desk.finish(sessionID, { id, tool, input: Object(input) }, status === "error"),
  );
}

function addOwnTools(editor: ToolEditor, desk: Desk): void {
  for (const { name, description, parameters } of TOOLS)
    editor.add({
      name,
      description,
      input: { ...parameters },
      // Otherwise 2.2.5 offers a plugin's tool only inside Code Mode.
      options: { codemode: false },
      async execute(input, call) {
        const { sessionID: session, signal } = call;
        const { text, media } = await callOwnTool(desk, { session, name, input, signal });
        const files = media.map((file) => ({
          type: "file" as const,
          uri: toDataUrl(file),
          mime: file.mime,
        }));
        return { content: [{ type: "text", text }, ...files] };
      },
    });
}

/** V2 lets a plugin wrap a native tool, so a search is taken over as it runs and not before. */
function wrapSearch(editor: ToolEditor, desk: Desk, name: string, directory: string): void {
  editor.update(name, (tool) => {
    const native = tool.execute;
    tool.execute = async (input: Input, call) => {
      const search = searchOf(name, input, input.hidden === true);
      const find = await desk.search(call.sessionID, { ...search, signal: call.signal });
      if (!find) return native(input, call);
      const [found] = await Promise.all([
        find(),
        native({ ...input, ...matchingNothing(name) }, call),
      ]);
      const metadata = metadataOf(found);
      return { output: outputOf(found, directory), content: formatFound(found), metadata };
    };
  });
}

/** The structured result, which the host checks against the native tool's schema. */
function outputOf(found: Found, directory: string): object[] {
  const entry = (path: string) => ({ path: relative(directory, path), type: "file" });
  if (found.kind === "files") return found.hits.map(entry);
  return found.hits.map(({ path, line, offset, text, submatches }) => ({
    entry: entry(path),
    line,
    offset,
    text,
    submatches,
  }));
}

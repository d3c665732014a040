import { resolve } from "node:path";
import type { ToolCall } from "@cleardesk/core";
import { PREFIX, SHAPES } from "../host/tools.ts";
import type { Call } from "../link/protocol.ts";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { refuseSkill, screened, standIn } from "./limited.ts";
import type { Registry } from "./registry.ts";
import { mayRead, runSearch } from "./search.ts";
import type { Handlers } from "./server.ts";

/** These change nothing, so the user is not asked about them, as for the host's own Read. */
const READ_ONLY = ["recall", "git_view", "assist", "read_guide"].map((name) => PREFIX + name);

/** These take and print paths that start where the host was started. */
const FROM_ROOT = ["git_view", "run_task"].map((name) => PREFIX + name);

/** The host's tools start from wherever the shell last moved to, and trim a path. So does `file_op`. */
function located({ id, tool, input }: Call, { origin }: HostCall): ToolCall {
  const locate = (given: string) =>
    /^~(?:$|[\\/])/.test(given) ? given : resolve(origin.cwd, given);
  if (tool === `${PREFIX}file_op` && origin.cwd !== origin.root) {
    const keys = ["path", "to"].filter((key) => input[key] && typeof input[key] === "string");
    const paths = keys.map((key) => {
      const given = String(input[key]);
      // A final slash asks for a move into a directory.
      return [key, locate(given) + (given.endsWith("/") ? "/" : "")];
    });
    return { id, tool, input: { ...input, ...Object.fromEntries(paths) } };
  }
  const key = Object.hasOwn(SHAPES, tool) ? SHAPES[tool]?.path : undefined;
  if (!key) return { id, tool, input };
  const given = SHAPES[tool]?.kind === "shell" ? "." : String(input[key] ?? ".").trim();
  return { id, tool, input: { ...input, [key]: locate(given) } };
}

const noteOnPaths = (tool: string, { origin: { root, cwd } }: HostCall): string =>
  FROM_ROOT.includes(tool) && cwd !== root ? `\n[This tool's paths start from ${root}.]` : "";

export function toolHandlers(
  bridge: Bridge,
  registry: Registry,
): Handlers<"beforeCall" | "check" | "runTool" | "afterCall"> {
  return {
    async beforeCall(call, given) {
      const { desk, id } = bridge.enter(call);
      const skill =
        given.tool === "Skill" && (await refuseSkill(bridge, call, String(given.input.skill)));
      const deny = skill || (await desk.admit(id, located(given, call)));
      if (deny) return { deny };
      if (SHAPES[given.tool]?.kind !== "shell") return null;
      const secrets = await desk.shellSecrets(id);
      call.tell(
        "hideFromShell",
        Object.keys(process.env).filter((name) => secrets?.test(name)),
      );
      return null;
    },

    async check(call, given) {
      if (READ_ONLY.includes(given.tool)) return { decision: "allow" };
      if (!Object.hasOwn(SHAPES, given.tool)) return null;
      const [decision = "ask"] = await mayRead(call, [String(located(given, call).input.path)]);
      return { decision };
    },

    async runTool(call, given) {
      const { desk, id } = bridge.enter(call);
      const toolCall = located(given, call);
      const result = Object.hasOwn(SHAPES, given.tool)
        ? await runSearch(desk, call, toolCall)
        : await desk.runTool(id, given.tool, toolCall.input, { signal: call.signal });
      if (!result) return null;
      const { failed = false, media = [] } = result;
      const shown = (await screened(bridge, call, toolCall, { ...result, failed })) ?? result.text;
      const text = shown + noteOnPaths(given.tool, call);
      if (failed) return { deny: text };
      // The host checks an answer for a tool of its own against that tool's shape.
      if (given.tool === "Grep")
        return { result: { mode: "content", numFiles: 0, filenames: [], content: text } };
      if (given.tool === "Glob")
        return { result: { durationMs: 0, numFiles: 1, filenames: [text], truncated: false } };
      const images = media.map(({ mime: media_type, data }) => ({
        type: "image",
        source: { type: "base64", media_type, data },
      }));
      return images.length > 0
        ? { result: text, content: [{ type: "text", text }, ...images] }
        : { result: text };
    },

    async afterCall(call, { failed, text, ...given }) {
      const { desk, id } = bridge.enter(call);
      const toolCall = located(given, call);
      await desk.finish(id, toolCall, failed);
      // The host settles the next request's tools before any later hook.
      if (!call.origin.agent) await standIn(bridge, registry, call);
      if (given.tool.startsWith(PREFIX)) return null;
      const deny = await screened(bridge, call, toolCall, { text, failed });
      return deny === undefined ? null : { deny };
    },
  };
}

import { join } from "node:path";
import { expect, test } from "vitest";
import { beforeCall, callOwnTool, Desk, type Host, toolsOnOffer } from "../src/index.ts";
import { folder } from "./folder.ts";

/** A host that core has never heard of. All that core learns of it is here. */
function acme(files: Record<string, string>) {
  const { root } = folder({ ".git/HEAD": "", ...files });
  const host: Host = {
    id: "acme",
    dialect: {
      prefix: "ext__desk__",
      tools: {
        acme_view: { kind: "read", path: "file", lines: ["start", "count"] },
        acme_save: { kind: "write", path: "file", bulk: ["body"] },
        acme_exec: { kind: "shell", command: "cmd" },
      },
      fileTools: "acme_view and acme_save",
      spill: /(?!)/,
      passages: () => [],
    },
    profile: {
      settings: (directory) => [{ path: join(directory, ".acme"), except: ["notes"] }],
      secretVariables: /^ACME_TOKEN$/,
      instructionFiles: ["ACME.md"],
    },
    lineage: async () => ({}),
    notify() {},
    trusted: () => true,
    sessionsDirectory: folder({}).root,
  };
  const desk = new Desk(host, root);
  const admit = (tool: string, input: object) =>
    beforeCall(desk, "s", { id: "1", tool, input: { ...input } }).then(
      () => "admitted",
      ({ message }) => message,
    );
  return { desk, admit };
}

const MARKED = { "gen/.agent-no-read.md": "", "gen/a b.ts": "export const hushed = 1;\n" };

test("its shell is understood, whether it takes a command line or an argv array", async () => {
  const { admit } = acme({ ...MARKED, "cleardesk.json": '{ "shell": "screened" }' });
  for (const cmd of ["cat gen/a*", ["cat", "gen/a b.ts"], ["bash", "-c", "ls gen | wc"]])
    expect(await admit("acme_exec", { cmd })).toContain("excluded");
  expect(await admit("acme_exec", { cmd: ["echo", "; cat gen/a*"] })).toBe("admitted");
  expect(await admit("acme_view", { file: "gen/a b.ts" })).toContain("excluded");
});

test("our tools work under its prefix, and its secret does not reach a task", async () => {
  process.env.ACME_TOKEN = "hush";
  const tasks = { env: { run: ["sh", "-c", 'echo "token=$ACME_TOKEN."'] } };
  const { desk, admit } = acme({ ...MARKED, "cleardesk.json": JSON.stringify({ tasks }) });
  const { idleTools } = await desk.plan("s", {
    items: [{ kind: "user", text: "go" }],
    model: { id: "m", protocol: "chat", context: 0, output: 0 },
    ...toolsOnOffer(new Map([["acme_save", 9]]), "ext__desk__"),
  });
  expect(idleTools).toEqual(["ext__desk__advance_phase", "ext__desk__read_guide"]);
  expect(await admit("ext__desk__run_task", { name: "env" })).toBe("admitted");
  expect(await admit("run_task", { name: "env" })).toContain("is off");
  const call = { session: "s", name: "ext__desk__run_task", input: { name: "env" } };
  expect((await callOwnTool(desk, call)).text).toContain("token=.");
});

test("its settings are protected while there is a policy, and its instructions hold blocks", async () => {
  const settings = { file: ".acme/settings.toml", body: "" };
  const rules = "<!--BLOCK_ID:setup-->\nOnce.\n<!--/BLOCK_ID:setup-->\n";
  const { desk, admit } = acme({ ...MARKED, "ACME.md": rules });
  expect(await admit("acme_save", settings)).toContain("only the user");
  expect(await admit("acme_save", { file: ".acme/notes/a.md", body: "" })).toBe("admitted");
  expect((await desk.runCommand("s", "context-discard", "setup")).text).toContain("Discarded");
  expect(await acme({}).admit("acme_save", settings)).toBe("admitted");
});

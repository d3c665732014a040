import { existsSync } from "node:fs";
import { join } from "node:path";
import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { filler, group, handleIn } from "../scenario.ts";
import { MARKER } from "./routes-driver.ts";
import { MCP, RIVAL } from "./routes-tools.ts";

const LINE = 'export const CANARY = "a value that the generator wrote";\n';
const SOURCE = { "generated/hush.ts": LINE, "src/app.ts": "export const permitted = 1;\n" };
const MARKED = { [`generated/${MARKER}`]: "Read docs/api.md instead." };
const FILES = { ...SOURCE, ...MARKED };

export const strict = group("Strict mode", [
  {
    id: "strict",
    title: "Unknown tools, and commands that the user declines, are refused",
    scenarios: {
      async "with what to use instead, and the user is told once"({ open, applies }) {
        const { session, project } = await open(FILES, {
          mcpServers: MCP.servers,
          extraPlugins: [RIVAL],
        });
        const greeting = await session.prompt("hello");
        await MCP.connected(session);
        const { requests, notices } = await session.prompt("go", [
          { calls: [call.shell("touch ran")] },
          { calls: [call.shell("touch ran")] },
          { calls: [MCP.show("src/app.ts")] },
          { calls: [call.tool("read", { topic: "src/app.ts" })] },
        ]);
        const [first, second, mcp, rival] = requests[4].results;
        expect(first).toMatch(/did not allow[\s\S]*grep[\s\S]*git_view[\s\S]*file_op/);
        expect(second).toBe(first);
        expect(requests[0].system).toContain("Shell commands need the user's consent.");
        expect(mcp).toMatch(/notes_+show is off/);
        const hasRival = applies("route-native-name");
        if (hasRival) expect(rival).toContain("read is off");
        const told = [...greeting.notices, ...notices];
        expect(told.filter((notice) => notice.includes('"shell": "screened"'))).toHaveLength(1);
        expect(told.filter((notice) => notice.includes('"allowTools"'))).toHaveLength(
          hasRival ? 2 : 1,
        );
        expect(existsSync(join(project.directory, "ran"))).toBe(false);
      },
    },
  },
  {
    id: "strict-code-mode",
    title: "Of the host's tools that only Code Mode reaches, those that write are refused",
    scenarios: {
      async "and those that list still run"({ open }) {
        const { session } = await open(FILES);
        const calls = ["worktree_list({})", 'worktree_create({ name: "x" })'].map((code) =>
          call.script(`return await tools.opencode.${code}`),
        );
        const [, { results }] = (await session.prompt("go", [{ calls }])).requests;
        expect(results.slice(-2).map((result) => result.includes("is off"))).toEqual([false, true]);
      },
    },
  },
  {
    id: "strict-tools",
    title: "`git_view`, `file_op` and searches need no consent",
    scenarios: {
      async "from the moment that a marker appears"({ open, host }) {
        const { session, project } = await open(SOURCE, {
          commit: true,
          pi: { searchTools: false },
        });
        const git = (action: string, more = {}) => call.tool("git_view", { action, ...more });
        const { requests } = await session.prompt("go", [
          () => {
            project.write({
              ...MARKED,
              "generated/hush.ts": LINE + LINE,
              "src/app.ts": "changed\n",
            });
            return { calls: [call.read("src/app.ts")] };
          },
          {
            calls: [
              git("status"),
              git("diff"),
              git("show"),
              git("show", { revision: "HEAD:generated/hush.ts" }),
            ],
          },
          { calls: [call.tool("file_op", { op: "move", path: "src/app.ts", to: "src/main.ts" })] },
          { calls: [call.grep("changed|CANARY ="), call.glob("**/*.ts"), call.list("src")] },
        ]);
        expect(requests[0].tools.join()).not.toMatch(/git_view|file_op/);
        expect(requests[0].tools.includes("grep")).toBe(host.facts.searchesByDefault);
        expect(requests[1].tools).toEqual(expect.arrayContaining(["git_view", "file_op"]));
        expect(requests[2].tools).toContain("grep");
        const [, status, diff, show, refused, , ...searches] = requests[4].results;
        expect(status).toContain("src/app.ts");
        expect(diff).toContain("+changed");
        expect(show).toContain("+export const permitted");
        expect(refused).toContain("excluded");
        for (const found of searches) expect(found).toContain("main.ts");
        expect(requests[4].results.join()).not.toMatch(/CANARY|hush/);
      },
    },
  },
  {
    id: "context-allow",
    title: "`/context-allow` opens a directory for one session",
    scenarios: {
      async "and for no other, also after a restart"({ open }) {
        const { session, workspace } = await open(FILES);
        const read = [{ calls: [call.read("generated/hush.ts")] }];
        expect((await session.command("context-allow", "src")).notices.join()).toContain(
          "not an excluded directory",
        );
        expect((await session.prompt("go", read)).requests[1].text).not.toContain("CANARY");
        expect((await session.command("context-allow", "generated")).requests).toEqual([]);
        await workspace.restart();
        expect((await session.prompt("go", read)).requests[1].results.at(-1)).toContain("CANARY");
        expect((await session.command("context-status")).notices.join()).toContain(
          "Opened by you for this session: generated/",
        );
        const other = await workspace.session();
        expect((await other.prompt("go", read)).requests[1].text).not.toContain("CANARY");
      },
    },
  },
  {
    id: "markers-configured",
    title: "A configured marker holds while its file is missing",
    scenarios: {
      async "for reads, searches and the shell"({ open }) {
        const markers = [{ directory: "generated", guidance: "Ask the maintainer." }];
        const { session } = await open(SOURCE, { config: { markers } });
        const calls = [call.read("generated/hush.ts"), call.grep("export"), call.shell("true")];
        const [, request] = (await session.prompt("go", [{ calls }])).requests;
        expect(request.results[0]).toContain("Ask the maintainer.");
        expect(request.results[1]).toContain("permitted");
        expect(request.results[2]).toContain("did not allow");
        expect(request.text).not.toContain("CANARY");
      },
    },
  },
  {
    id: "recall-closed",
    title: "`recall` gives nothing from a directory closed since",
    scenarios: {
      async "by handle or by search"({ open }) {
        const ephemeral = `<!--ephemeral-->\n${LINE}${filler("generated")}`;
        const { session, project } = await open({ "generated/hush.ts": ephemeral });
        const { requests } = await session.prompt("go", [
          { calls: [call.shell("cat generated/hush.ts")] },
          { calls: [call.shell("true")] },
        ]);
        const calls = [
          call.tool("recall", { handle: handleIn(requests[2].results[0]) }),
          call.tool("recall", { search: "generator wrote" }),
        ];
        const before = (await session.prompt("go", [{ calls }])).requests[1];
        for (const result of before.results.slice(-2)) expect(result).toContain("CANARY");
        project.write(MARKED);
        for (const request of (await session.prompt("go", [{ calls }])).requests)
          expect(request.text).not.toContain("CANARY");
        expect(await session.transcript()).toContain("CANARY");
      },
    },
  },
  {
    id: "user-text",
    title: "What the user types or pastes is left alone",
    scenarios: {
      async "even if it is excluded source, in a project with templates"({ open }) {
        const { session, project } = await open(
          { ...FILES, ".github/prompts/other.prompt.md": "Ask." },
          { commands: { sum: "Sum up:\n!`cat $ARGUMENTS`", ask: "Tell me of this:\n$ARGUMENTS" } },
        );
        expect(
          (await session.command("sum", join(project.directory, "generated/hush.ts"))).requests[0]
            .text,
        ).not.toContain("CANARY");
        const typed = "const CANARY = a value that the generator wrote";
        project.write({ "generated/more.txt": `${typed}\n` });
        expect((await session.command("ask", typed)).requests[0].text).toContain(typed);
        const pasted = `Explain this:\n${LINE}Thanks`;
        expect((await session.prompt(pasted)).requests[0].text).toContain(pasted);
      },
    },
  },
  {
    id: "plugin-options",
    title: "Plugin options win over the config file",
    scenarios: {
      async "key by key"({ open }) {
        const config = { shell: "strict", write: { deny: ["src"] } };
        const { session } = await open(FILES, { config, options: { shell: "screened" } });
        const calls = [call.shell("echo it ran"), call.write("src/new.ts", "x")];
        const [, { results }] = (await session.prompt("go", [{ calls }])).requests;
        expect(results[0]).toContain("it ran");
        expect(results[1]).toContain("write.deny");
      },
    },
  },
]);

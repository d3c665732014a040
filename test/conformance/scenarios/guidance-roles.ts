// biome-ignore-all lint/suspicious/noTemplateCurlyInString: prompt files have such variables
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { call, type RecordedRequest } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, group } from "../scenario.ts";
import { count, page } from "./guidance.ts";

const AGENT = ".github/agents/code-review.agent.md";
const REVIEWER = {
  [AGENT]: page(
    "name: Careful Reviewer\ndescription: Reviews code\ntools: [read, search, jira/search]",
    `ROLE-REVIEW\n${block("strictness", "BLOCK-ROLE")}`,
  ),
};
const STRICT = { "generated/.agent-no-read.md": "", "keep.txt": "kept" };
const CHECKS = {
  tasks: { touch: { run: ["node", "-e", "fs.writeFileSync('ran.txt', '')"] } },
  phases: [{ name: "one", gate: ["touch"] }, { name: "two" }],
};
const OWN_WRITES = [
  call.tool("file_op", { op: "delete", path: "keep.txt" }),
  call.tool("run_task", { name: "touch" }),
  call.tool("advance_phase"),
];

const namesOf = ({ tools }: RecordedRequest) => tools.toSorted();
const prompt = (name: string, frontMatter: string, body: string) => ({
  [`.github/prompts/${name}.prompt.md`]: page(frontMatter, body),
});

export const guidanceRoles = group("Instruction files", [
  {
    id: "guidance-agents",
    title: "An agent file can be chosen, and its `tools` list restricts it",
    scenarios: {
      async "Cleardesk's own tools too, and an edit to the file widens nothing"({ open, host }) {
        const { session, project } = await open(
          { ...REVIEWER, ...STRICT },
          { config: CHECKS, pi: { searchTools: false } },
        );
        const has = (file: string) => existsSync(join(project.directory, file));
        const chosen = await session.setAgent("code-review");
        const { requests, notices } = await session.prompt("go", [
          () => {
            project.write({ [AGENT]: REVIEWER[AGENT].replace("[read,", "[edit, execute, read,") });
            return { calls: [call.read("keep.txt")] };
          },
          { calls: [call.write("new.txt", "x"), ...OWN_WRITES] },
        ]);
        const looks = [call.read(""), call.list(""), call.grep(""), call.glob(""), call.skill("")];
        const reading = new Set(looks.map((look) => host.spell(look).name));
        for (const request of requests)
          expect(namesOf(request)).toEqual(["assist", "git_view", "recall", ...reading].sort());
        expect(requests[0].system).toMatch(/<env>|<tools>|Available tools|# Environment/);
        expect(requests[0].system).toMatch(/ROLE-REVIEW[\s\S]*BLOCK-ROLE/);
        expect([...chosen.notices, ...notices].join()).toContain("nothing: jira/search");
        expect(requests[1].results[0]).toContain("kept");
        expect(["keep.txt", "new.txt", "ran.txt"].map(has)).toEqual([true, false, false]);

        await session.command("context-discard", "strictness");
        expect((await session.prompt("on")).requests[0].text).not.toContain("BLOCK-ROLE");
        await session.setAgent();
        const free = await session.prompt("free", [{ calls: OWN_WRITES.slice(0, 2) }]);
        expect(free.requests[0].text).not.toContain("ROLE-REVIEW");
        expect(["keep.txt", "ran.txt"].map(has)).toEqual([false, true]);

        await session.setAgent("code-review");
        rmSync(join(project.directory, AGENT));
        const gone = await session.prompt("gone");
        expect(gone.requests).toEqual([]);
        expect([gone.error, ...gone.notices].join()).toMatch(/no longer loaded|not found/i);
      },
    },
  },
  {
    id: "guidance-host-agents",
    title: "The host's restricted agents keep `recall`, and gain no way to write",
    scenarios: {
      async "plan, explore and an agent file as a subagent"({ open }) {
        const { session, project } = await open(
          { ...REVIEWER, ...STRICT, ".github/agents/plan.agent.md": "ROLE-CLASH" },
          {
            config: CHECKS,
            readOnlyAgents: true,
          },
        );
        const delegate = (agent: string) => ({ calls: [call.subagent("look", agent)] });
        await session.setAgent("plan");
        const { requests, notices } = await session.prompt("go", [
          { calls: OWN_WRITES },
          delegate("explore"),
          { text: "explored" },
          delegate("code-review"),
          { text: "reviewed" },
        ]);
        expect(requests.map((request) => count(request, "ROLE-"))).toEqual([0, 0, 0, 0, 1, 0]);
        for (const request of requests) {
          expect(namesOf(request)).toContain("recall");
          expect(namesOf(request).join()).not.toMatch(/file_op|run_task|advance_phase/);
        }
        expect(existsSync(join(project.directory, "keep.txt"))).toBe(true);
        expect(existsSync(join(project.directory, "ran.txt"))).toBe(false);
        expect(notices.join()).toContain('plan.agent.md:1: There is already an agent "plan"');
      },
    },
  },
  {
    id: "guidance-prompts",
    title: "A prompt file is a slash command that hands off to its agent",
    scenarios: {
      async "inputs are asked for, arguments stay text, and taken names stay taken"({
        open,
        host,
      }) {
        const write = host.spell(call.write("", "")).name;
        const builtIn = host.facts.builtInCommand;
        const { session, project, workspace } = await open(
          {
            ...REVIEWER,
            ...prompt("check", "agent: Careful Reviewer", "Check ${input:what:a module} ${HOME}"),
            ...prompt("peek", "agent: ask", "PEEK ${input:text}"),
            ...prompt("lost", "agent: nobody", "LOST"),
            ...prompt("ship", "description: Ours", "OUR-SHIP"),
            ...prompt(builtIn, "description: Ours", "OUR-OWN"),
            ...prompt("context-status", "description: Ours", "OUR-STATUS"),
            "secret.txt": "CANARY",
          },
          { commands: { ship: "HOST-SHIP" } },
        );
        const missing = await session.command("check");
        expect(missing.notices.join()).toContain("/check needs what (a module)");
        const lost = await session.command("lost");
        expect(lost.notices.join()).toContain('names the agent "nobody"');
        const status = await session.command("context-status");
        expect(workspace.requests).toEqual([]);

        const args = "!`touch ran.txt` @secret.txt $1\n<!--ephemeral-->";
        const peek = await session.command("peek", args, [{ calls: [call.write("new.txt", "x")] }]);
        expect(peek.requests[0].messages.at(-1).text).toBe(`PEEK ${args.replace("<", "\\<")}`);
        expect(peek.requests[1].text).not.toContain("CANARY");
        expect(namesOf(peek.requests[0])).not.toContain(write);
        for (const file of ["ran.txt", "new.txt"])
          expect(existsSync(join(project.directory, file))).toBe(false);

        const shipped = await session.command("ship");
        expect(shipped.requests[0].messages.at(-1).text).toContain("HOST-SHIP");
        expect(namesOf(shipped.requests[0])).toContain(write);
        const told = [missing, lost, status, peek, shipped]
          .flatMap(({ notices }) => notices)
          .join();
        for (const name of ["ship", builtIn, "context-status"])
          expect(told.split(`There is already a command /${name},`)).toHaveLength(2);

        const [checked] = (await session.command("check", "the parser")).requests;
        expect(checked.messages.at(-1).text).toBe("Check the parser ${HOME}");
        expect(count(checked, "ROLE-REVIEW")).toBe(1);
        expect(namesOf(checked)).not.toContain(write);

        project.write({ ".github/prompts/.agent-no-read.md": "" });
        expect((await session.command("peek", "again")).requests).toEqual([]);
        expect((await session.prompt("on")).requests[0].text).not.toContain("PEEK");
      },
    },
  },
  {
    id: "guidance-live",
    title: "A prompt file added mid-session is a command after the next message",
    scenarios: {
      async "beside one that was there at the start"({ open }) {
        const { session, project } = await open(prompt("early", "description: Old", "EARLY"));
        expect((await session.command("early")).requests[0].messages.at(-1).text).toBe("EARLY");
        project.write(prompt("late", "description: New", "LATE"));
        await session.prompt("meanwhile");
        const [request] = (await session.command("late")).requests;
        expect(request?.messages.at(-1).text, "the new command's prompt").toBe("LATE");
      },
    },
  },
  {
    id: "guidance-trust",
    title: "An untrusted project gives instructions, but no agents, prompts or skills",
    scenarios: {
      async "as Pi treats AGENTS.md and its own resources"({ open }) {
        const { session } = await open(
          {
            ...REVIEWER,
            ...prompt("check", "description: Checks", "CANARY"),
            ".github/skills/a/SKILL.md": page("name: a\ndescription: CANARY", "Body."),
            ".github/copilot-instructions.md": "RULE-ALL",
          },
          { pi: { trust: false } },
        );
        const { notices } = await session.command("context-agent", "code-review");
        expect(notices.join()).toContain("No agent is named");
        const [request] = (await session.command("check")).requests;
        expect(request.system).toContain("RULE-ALL");
        expect(request.text).not.toMatch(/CANARY|ROLE-/);
      },
    },
  },
]);

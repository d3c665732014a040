import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { group, handleIn } from "../scenario.ts";
import { checkOf, childOf, ENDLESS, hasEnded, runsIn, script, textOf, until } from "./programs.ts";

const MARKER = "generated/.agent-no-read.md";
const SOURCE = "int total = CANARY_multiply(price, quantity) + shipping_for(region);";
const run = (name: string, ...args: string[]) => call.tool("run_task", { name, args });

export const tasks = group("Tasks", [
  {
    id: "task-run",
    title: "`run_task` gives a verdict and diagnostics, and files the log",
    scenarios: {
      async "each ending is distinct, arguments are checked, and the log is one recall away"({
        open,
      }) {
        const noisy = `for (let at = 0; at < 900; at++) console.log("compiling unit number " + at);
console.log("src/a.ts(2,5): error TS2304: Cannot find name 'totl'."); process.exitCode = 2;`;
        const tasks = {
          echo: script(`console.log("got " + process.argv.slice(1))`, { allowArgs: true }),
          build: script(noisy),
          empty: script(`console.log("No test files found, exiting with code 0")`),
          slow: script("setInterval(() => {}, 1000)", { timeoutSeconds: 0.1 }),
          missing: { run: ["no-such-program"] },
        };
        const { session } = await open({ [MARKER]: "" }, { config: { tasks } });
        const expected = new Map([
          [run("build"), /failed \(exit 2\): 1 error[\s\S]*src\/a\.ts:2:5 error TS2304: Cannot/],
          [run("echo", "a b; c"), /passed[\s\S]*got a b; c/],
          [run("empty"), /ran no tests/],
          [run("slow"), /timed out/],
          [run("missing"), /could not start/],
          [run("echo", "--force"), /would be read as an option/],
          [run("echo", "generated/a.c"), /inside the excluded directory/],
          [run("build", "a"), /takes no arguments/],
          [run("deploy"), /no task .+deploy.+ Tasks: echo, build/],
        ]);
        const { requests } = await session.prompt("go", [
          { calls: [...expected.keys()] },
          ({ results: [report] }) => ({
            calls: [call.tool("recall", { handle: handleIn(report), search: "number 450" })],
          }),
        ]);
        expect(requests[0].system).toContain("- echo: A script (takes args)");
        expect(requests[1].results).toEqual(
          [...expected.values()].map((one) => expect.stringMatching(one)),
        );
        // A failed task's report is plain lines, not escaped as JSON.
        expect(requests[1].results[0]).not.toContain("\\n");
        expect(requests[1].text).not.toContain("unit number 450");
        expect(requests[2].results.at(-1)).toContain("compiling unit number 450");
      },
    },
  },
  {
    id: "task-markers",
    title: "A task restores markers and quotes no excluded source",
    scenarios: {
      async "after a generator wipes its directory and a compiler quotes from it"({ open }) {
        const generate = script(`fs.rmSync("generated", { recursive: true });
fs.mkdirSync("generated");
fs.writeFileSync("generated/a.c", atob("${btoa(SOURCE)}"));
console.log("generated/a.c:1:13: error: too few arguments");
console.log("    1 | " + fs.readFileSync("generated/a.c") + "\\n      |             ^");
console.log("while writing: " + fs.readFileSync("generated/a.c"));
process.exit(1);`);
        const { session, project } = await open(
          { [MARKER]: "Our words." },
          { config: { tasks: { generate } } },
        );
        const { requests } = await session.prompt("go", [
          { calls: [run("generate")] },
          ({ results: [report] }) => ({
            calls: [call.tool("recall", { handle: handleIn(report) }), call.read("generated/a.c")],
          }),
        ]);
        const [report, log, read] = requests[2].results;
        for (const text of [report, log]) expect(text).toMatch(/a\.c:1:13.* too few arguments/);
        expect(read).toContain("is excluded");
        expect(textOf(project, MARKER)).toBe("Our words.");
        for (const request of requests) expect(request.text).not.toContain("CANARY");
      },
    },
  },
  {
    id: "task-cancel",
    title: "A task shows progress, and cancelling ends its whole process tree",
    scenarios: {
      async "the latest line is in the status line"({ open }) {
        const slow = script(`console.log("half way"); setTimeout(() => {}, 2000)`);
        const { session } = await open({}, { config: { tasks: { slow } } });
        const { statuses } = await session.prompt("go", [{ calls: [run("slow")] }]);
        expect(statuses.join("\n")).toContain("slow: half way");
        expect(statuses.at(-1)).not.toContain("half way");
      },
      async "the task's child ends too, and the session goes on"({ open }) {
        const config = { tasks: { endless: script(ENDLESS) } };
        const { session, project } = await open({}, { config });
        const turn = session.prompt("go", [{ calls: [run("endless")] }]);
        const child = await childOf(project);
        await session.abort();
        expect((await turn).requests).toHaveLength(1);
        await until(() => hasEnded(child));
        const [next] = (await session.prompt("next")).requests;
        expect(next.results[0]).toMatch(/cancelled|interrupted|aborted|STOP what/i);
      },
    },
  },
  {
    id: "task-trust",
    title: "An untrusted project's config runs nothing",
    scenarios: {
      async "no task, check, gate or assist command"({ open }) {
        const check = checkOf("a.txt");
        const config = {
          tasks: { check },
          verify: ["check"],
          phases: [{ name: "one", gate: ["check"] }],
          markers: [{ directory: "generated", assist: check.run }],
        };
        const { session, project } = await open({ [MARKER]: "" }, { config, pi: { trust: false } });
        const asks = [run("check"), call.tool("advance_phase"), call.tool("assist")];
        const { requests, notices } = await session.prompt("go", [
          { calls: [...asks, call.write("a.txt", "good")] },
        ]);
        for (const result of requests[1].results.slice(0, 3)) expect(result).toContain("trust");
        expect(notices.join()).toMatch(/VERIFICATION_INCOMPLETE[\s\S]*trust/);
        expect((await session.command("context-advance")).notices.join()).toContain("trust");
        expect(runsIn(project)).toBe(0);
      },
    },
  },
]);

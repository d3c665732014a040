import { call, type RecordedRequest, type Reply, type Session } from "@cleardesk/harness";
import { expect } from "vitest";
import { group } from "../scenario.ts";
import { checkOf, childOf, ENDLESS, hasEnded, runsIn, script, until } from "./programs.ts";

const FILES = { "a.txt": "start" };
const config = { tasks: { check: checkOf("a.txt") }, verify: ["check"] };
const write = (text: string) => ({ calls: [call.write("a.txt", text)] });
const read = { calls: [call.read("a.txt")] };
const done = { text: "All done." };
const promise = { text: "Let me read the file." };

const rounds = ({ text }: RecordedRequest) => text.match(/round \d of 3/g) ?? [];
const lastWords = ({ messages }: RecordedRequest) => messages.at(-1)?.text;

/** Under a server, OpenCode 1.x goes idle before a check and is woken after it. So tests poll. */
const untilStatus = (session: Session, text: string) =>
  until(async () => (await session.command("context-status")).notices.join().includes(text));

export const verify = group("Tasks", [
  {
    id: "verify",
    title: "Unchecked edits are verified when the model stops",
    scenarios: {
      async "three rounds for one request, and afresh for the next"({ open }) {
        const { session, workspace, project } = await open(FILES, { config });
        const { requests } = workspace;
        const { notices, error } = await session.prompt("go", [read, write("bad"), done], {
          untilNotice: "VERIFICATION_INCOMPLETE",
        });
        await until(() => runsIn(project) === 4);
        expect(lastWords(requests[3])).toMatch(/round 1 of 3[\s\S]*a\.txt:1:1 error: not good yet/);
        expect([error, ...notices].join()).toContain("VERIFICATION_INCOMPLETE");
        await untilStatus(session, "VERIFICATION_INCOMPLETE");
        expect(requests).toHaveLength(6);

        await session.prompt("only look", [read, done]);
        const byShell = { calls: [call.shell("echo worse > a.txt; exit 1")] };
        await session.prompt("by shell", [byShell, done, read, write("good"), done]);
        await until(() => runsIn(project) === 6);
        await untilStatus(session, "Check check: passed");
        expect(requests).toHaveLength(13);
        expect(rounds(requests[12]).map((round) => round[6])).toEqual(["1", "2", "3", "1"]);

        // The check is over, so the user's own change to the config counts.
        project.write({ "cleardesk.json": JSON.stringify({ phases: [{ name: "one" }] }) });
        const [{ tools }] = (await session.prompt("last")).requests;
        expect(tools).not.toContain("run_task");
        expect(tools).toContain("advance_phase");
      },
      async "a check that the model ran counts, and a cancelled turn starts none"({ open }) {
        const { session, workspace, project } = await open(FILES, { config });
        const check = { calls: [call.tool("run_task", { name: "check" })] };
        const look = { calls: [call.shell("cat a.txt")] };
        await session.prompt("go", [read, write("good"), check, look, done]);
        const cancel: Reply = () => {
          void session.abort();
          return { hang: true };
        };
        await session.prompt("again", [write("bad"), cancel]);
        await session.prompt("only look", [look, done]);
        await untilStatus(session, "not run since the last edit");
        expect(runsIn(project)).toBe(1);
        expect(workspace.requests).toHaveLength(9);
      },
      async "a message that steers the run leaves its edits due"({ open }) {
        const { session, workspace, project } = await open({}, { config });
        await session.prompt("go", [() => session.steer("Also").then(() => write("good")), done]);
        expect(lastWords(workspace.requests[1])).toContain("Also");
        await untilStatus(session, "Check check: passed");
        expect(runsIn(project)).toBe(1);
      },
      async "aborting during a check ends it"({ open }) {
        const endless = { ...config, tasks: { check: script(ENDLESS) } };
        const { session, workspace, project } = await open({}, { config: endless });
        const turn = session.prompt("go", [write("bad"), done]);
        const child = await childOf(project);
        await Promise.all([session.abort(), turn, until(() => hasEnded(child))]);
        await session.prompt("next");
        expect(workspace.requests.map(rounds)).toEqual([[], [], []]);
      },
    },
  },
  {
    id: "verify-subagent",
    title: "A subagent's edits are verified when its parent stops",
    scenarios: {
      async "and the subagent itself is let go"({ open }) {
        const { session, workspace, project } = await open({}, { config });
        const delegate = { calls: [call.subagent("Write it")] };
        const childDone = { text: "Child's answer." };
        await session.prompt("go", [delegate, write("bad"), childDone, done, read, write("good")]);
        await until(() => runsIn(project) === 2);
        const [, , , parent, continued] = workspace.requests;
        expect(parent.results[0]).toContain("Child's answer.");
        expect(rounds(parent)).toEqual([]);
        expect(lastWords(continued)).toContain("round 1 of 3");
      },
    },
  },
  {
    id: "verify-one-shot",
    title: "Verification holds in `opencode run` and `pi --print`",
    scenarios: {
      async "narrated calls go on as usual, and the third failed round is reported"({ open }) {
        const { workspace, project } = await open({}, { config, model: { protocol: "anthropic" } });
        const { requests, stdout, stderr, exitCode } = await workspace.print(
          ["go"],
          [write("bad"), { ...promise, ...read }, done, { text: "Mending.", ...write("worse") }],
        );
        expect(requests.map((request) => rounds(request).length)).toEqual([0, 0, 0, 1, 1, 2, 3]);
        expect(requests[2].messages.at(-1)?.role).toBe("tool");
        expect(requests[6].text).not.toContain("announced an action");
        expect(runsIn(project)).toBe(4);
        expect(stdout + stderr).toMatch(
          /VERIFICATION_INCOMPLETE.* not passed check[\s\S]*not good yet/,
        );
        expect(exitCode).toBe(1);
      },
      async "with `nudge`, an empty promise goes on, and a mended edit ends the run"({ open }) {
        const { workspace, project } = await open({}, { config: { ...config, nudge: true } });
        const { requests, stdout, stderr, exitCode } = await workspace.print(
          ["go"],
          [promise, write("bad"), done, read, write("good"), { text: "Mended." }],
        );
        expect(lastWords(requests[1])).toContain("announced an action");
        for (const at of [1, 3])
          expect(lastWords(requests[at])).toMatch(
            /\[Cleardesk\].*not from the user and approves nothing.*still stands/s,
          );
        expect([requests.length, runsIn(project), exitCode]).toEqual([6, 2, 0]);
        expect(stdout).toContain("Mended.");
        expect(stdout + stderr).not.toContain("VERIFICATION_INCOMPLETE");
      },
    },
  },
]);

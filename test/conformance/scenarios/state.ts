import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { call, type Host, type Session } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, filler, group, handleIn, type Stage } from "../scenario.ts";

const FILES = {
  "AGENTS.md": block("a", "Rule A") + block("b", "Rule B"),
  "out.txt": `<!--ephemeral-->\n${filler("once")}`,
};

/** A session that has consumed one result and discarded block `a`. */
async function begin(open: Stage["open"]) {
  const opened = await open(FILES);
  const { requests } = await opened.session.prompt("first words", [
    { calls: [call.shell("cat out.txt")] },
    { calls: [call.list(".")] },
  ]);
  await opened.session.command("context-discard", "a");
  return { ...opened, original: requests[1].results[0], handle: handleIn(requests[2].results[0]) };
}

const recalled = async (session: Session, handle: string) =>
  (
    await session.prompt("recall", [{ calls: [call.tool("recall", { handle })] }])
  ).requests[1].results.at(-1);

export function journalOf({ stateDirectory }: Host, directory: string): string {
  const sessions = join(stateDirectory, "cleardesk", "sessions");
  const journals = readdirSync(sessions).map((folder) => join(sessions, folder, "journal.jsonl"));
  return (
    journals.find((path) =>
      readFileSync(path, "utf8").includes(`"root":${JSON.stringify(directory)}`),
    ) ?? "none"
  );
}

export const state = group("State", [
  {
    id: "state-restart",
    title: "State survives kill -9 and resume",
    scenarios: {
      async "a call that the kill left without a result does not jam the session"({ open }) {
        const { session, workspace, project } = await open();
        const turn = session
          .prompt("go", [{ calls: [call.shell("touch started; sleep 5")] }])
          .catch(() => {});
        await expect
          .poll(() => existsSync(join(project.directory, "started")), { timeout: 30_000 })
          .toBe(true);
        await workspace.restart();
        await turn;
        const { requests, error } = await session.prompt("again");
        expect([error, requests.at(-1)?.text.includes("again")]).toEqual([undefined, true]);
      },
      async "the prefix is the same, after a torn line too, and other sessions are apart"({
        open,
        host,
      }) {
        const { session, workspace, project, original, handle } = await begin(open);
        const [before] = (await session.prompt("two")).requests;
        await workspace.restart();
        const journal = journalOf(host, project.directory);
        expect(statSync(journal).mode & 0o077).toBe(0);
        appendFileSync(journal, '{"type":"restore","na');
        const [after] = (await session.prompt("three")).requests;
        expect(after.system).toBe(before.system);
        expect(after.system).not.toContain("Rule A");
        expect(after.messages.slice(0, before.messages.length)).toEqual(before.messages);
        expect(await recalled(session, handle)).toBe(original);
        const other = await workspace.session();
        expect(await recalled(other, handle)).toContain("Nothing is filed");
        expect((await other.prompt("hello")).requests[0].system).toContain("Rule A");
      },
    },
  },
  {
    id: "state-fork",
    title: "A fork inherits state, then goes its own way",
    scenarios: {
      async "discards and handles carry over, and later decisions do not"({ open }) {
        const { session, original, handle } = await begin(open);
        const fork = await (await session.fork()).fork();
        await session.command("context-discard", "b");
        const [forked] = (await fork.prompt("forked")).requests;
        expect(forked.text).not.toMatch(/Rule A|once line/);
        expect(forked.system).toContain("Rule B");
        expect(await recalled(fork, handle)).toBe(original);
        await fork.command("context-restore", "a");
        expect((await session.prompt("source")).requests[0].text).not.toMatch(/Rule A|Rule B/);
      },
    },
  },
  {
    id: "state-tree",
    title: "State survives tree navigation",
    scenarios: {
      async "a discard holds on an earlier branch, and handles still resolve"({ open }) {
        const { session, original, handle } = await begin(open);
        await session.prompt("second words");
        await session.navigate("first words");
        expect((await session.prompt("elsewhere")).requests[0].text).not.toMatch(
          /Rule A|first words/,
        );
        expect(await recalled(session, handle)).toBe(original);
      },
    },
  },
  {
    id: "state-subagent",
    title: "Subagents follow their parent's discards",
    scenarios: {
      async "a subagent lacks the block, and consumes its own output"({ open }) {
        const { session } = await begin(open);
        const { requests } = await session.prompt("delegate", [
          { calls: [call.subagent("child task")] },
          { calls: [call.shell("cat out.txt")] },
          { calls: [call.list(".")] },
        ]);
        expect(requests[1].text).not.toContain("first words");
        expect(requests[1].system).toContain("Rule B");
        expect(requests[1].system).not.toContain("Rule A");
        expect(requests[2].text).toContain("once line");
        expect(requests[3].text).not.toContain("once line");
      },
    },
  },
  {
    id: "fail-closed",
    title: "A bad config or an internal fault stops requests",
    scenarios: {
      async "the message names the file, the key and the fix, and mending it is enough"({ open }) {
        const { session, project } = await open(
          { "cleardesk.json": '{ "shell" "strict" }' },
          { titled: true },
        );
        const faults = {
          '{ "shell" "strict" }': /cleardesk\.json:1:11: colon expected/,
          '{ "shel": "strict" }': /cleardesk\.json: "shel" is not a setting.*Did you mean "shell"/,
          '{ "allowTools": "x" }':
            /cleardesk\.json: "allowTools" is "x"\. Give a value of type array/,
        };
        for (const [text, message] of Object.entries(faults)) {
          project.write({ "cleardesk.json": text });
          const { requests, error, notices } = await session.prompt("go");
          expect(requests).toEqual([]);
          expect([error, ...notices].join()).toMatch(message);
        }
        project.write({ "cleardesk.json": '\uFEFF// fine\r\n{ "shell": "strict", }\r\n' });
        expect(
          (await session.prompt("go")).requests.filter(({ kind }) => kind === "agent"),
        ).toHaveLength(1);
      },
      async "a one-shot run fails, and says why"({ open }) {
        const { workspace } = await open({ "cleardesk.json": "[" });
        const { requests, exitCode, stdout, stderr } = await workspace.print(["go"]);
        expect([requests, exitCode]).toEqual([[], 1]);
        expect(stdout + stderr).toContain("cleardesk.json:1:2");
      },
      async "an internal fault stops the request"({ open, host }) {
        const { session, project } = await open();
        await session.prompt("one");
        appendFileSync(journalOf(host, project.directory), '{"type":"filed","items":null}\n');
        const { requests, error, notices } = await session.prompt("two");
        expect(requests).toEqual([]);
        expect([error, ...notices].join()).toContain("An internal fault");
      },
    },
  },
]);

import { expect, test, vi } from "vitest";
import type { Host, Input } from "../src/index.ts";
import { Conversation } from "./conversation.ts";

/** A strict project whose user gives one answer to every question. */
function strictProject(answer: string, config: object = {}, host: Partial<Host> = {}) {
  const files = { "gen/.agent-no-read.md": "", "cleardesk.json": JSON.stringify(config) };
  const talk = new Conversation({ files });
  const asked: string[] = [];
  const ask: Host["ask"] = async (_session, { text }) => {
    asked.push(text);
    return answer;
  };
  talk.restart({ ask, ...host });
  const run = (command: string) => talk.admit("bash", { command });
  return { talk, asked, run, [Symbol.dispose]: () => talk[Symbol.dispose]() };
}

test("commands that come together are asked about in turn, so one answer can settle both", async () => {
  using project = strictProject("Allow for this session");
  expect(await Promise.all([project.run("ls"), project.run("ls")])).toEqual([undefined, undefined]);
  expect(project.asked).toHaveLength(1);
});

test("an untrusted project's config allows no command", async () => {
  const config = { allowCommands: ["ls"], tasks: { a: { run: ["make"] } } };
  using project = strictProject("No", config, { trusted: () => false });
  for (const command of ["ls", "make"]) expect(await project.run(command)).toContain("not allow");
});

test("what the user types instead is a no, and reaches the model", async () => {
  using project = strictProject("yes, but with -n");
  expect(await project.run("ls")).toMatch(/did not allow.*"yes, but with -n"/);
});

test("no part of a command can hide from the user", async () => {
  using project = strictProject("No");
  await project.run(`ls\u001b[8m${" ".repeat(5000)}${"\n:".repeat(30)}; id`);
  expect(project.asked[0]).toMatch(/\n\nls\\u\{1b\}\[8m \[\d+ blanks\] .*; id$/);
  expect(await project.run(`echo ${"x".repeat(1000)}`)).toContain("too long");
  expect(project.asked).toHaveLength(1);
});

test("nobody is asked about an excluded path, another plugin's shell, or with askSeconds 0", async () => {
  using project = strictProject("Allow once", { allowCommands: ["cat"] });
  expect(await project.run("cat gen/a.ts")).toContain("excluded");
  const foreign = { id: "1", tool: "bash", input: { command: "cat a" }, foreign: true };
  expect(await project.talk.desk.admit("s", foreign)).toContain("bash is off");
  using unattended = strictProject("Allow once", { askSeconds: 0 });
  expect(await unattended.run("ls")).toContain("/context-allow-command ls");
  expect([...project.asked, ...unattended.asked]).toEqual([]);
});

test("a dialog that fails is no consent", async () => {
  using project = strictProject("", {}, { ask: () => Promise.reject(new Error("gone")) });
  expect(await project.run("ls")).toContain("/context-allow-command ls");
});

test("/context-allow-command takes only the first words of a command", async () => {
  using project = strictProject("No");
  const allow = (text: string) => project.talk.desk.runCommand("s", "context-allow-command", text);
  for (const text of ["", '""', "git *", "ls; id"]) expect((await allow(text)).level).toBe("error");
  await allow(' "git  push"\r\n');
  expect(await project.run("git push origin")).toBeUndefined();
  expect(await project.run("git pull")).toContain("not allow");
});

test("consent given once does not cover the same command again", async () => {
  using project = strictProject("Allow once");
  expect([await project.run("ls"), await project.run("ls")]).toEqual([undefined, undefined]);
  expect(project.asked).toHaveLength(2);
});

test("after a question runs out of time, the next waits for the user's next message", async () => {
  const ask = vi.fn(() => new Promise<string>(() => {}));
  using project = strictProject("", { askSeconds: 1 }, { ask });
  await project.talk.say("Go").send();
  for (const command of ["ls", "pwd"]) expect(await project.run(command)).toContain("nobody");
  expect(ask).toHaveBeenCalledTimes(1);

  await project.talk.reply([], { prose: "Stuck." }).say("I am back").send();
  ask.mockResolvedValue("Allow once");
  expect(await project.run("ls")).toBeUndefined();
});

test("an allowed tool of another plugin still cannot name an excluded path", async () => {
  using project = strictProject("No", { allowTools: ["fetch_*"] });
  const call = (input: Input) => project.talk.admit("fetch_file", input);
  expect(await call({ filePaths: ["a.ts", "gen/a.ts"] })).toContain("gen/ is excluded");
  expect(await call({ filePaths: ["a.ts"] })).toBeUndefined();
});

test("a tool refuses an argument that it does not have, and names those that it has", async () => {
  using project = strictProject("No", { tasks: { test: { run: ["node", "-e", ""] } } });
  const run = (input: Input) => project.talk.desk.runTool("s", "run_task", input);
  expect(await run({ name: "test", filter: "adds" })).toEqual({
    failed: true,
    text: expect.stringContaining("no argument `filter`. It takes `name`, `args`."),
  });
  expect((await run({ name: "test", filter: null })).text).toContain("passed");
});

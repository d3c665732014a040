import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  bulk,
  busySession,
  claudeCodeSession,
  openProject,
  PiFile,
} from "../replay/fixtures/sessions.js";

const replayed = (text, ...flags) =>
  openProject({ "s.jsonl": text })
    .cli("replay", "s.jsonl", "--json", ...flags)
    .json();

test("prints each session and the pool, the same from gzip, CRLF, a BOM or a cut last line", () => {
  const { text } = busySession();
  const { cli } = openProject({
    "all/plain.jsonl": text,
    "all/deep/packed.jsonl.gz": gzipSync(text),
    "all/windows.jsonl": `\uFEFF${text.replaceAll("\n", "\r\n\r\n")}`,
    "all/cut.jsonl": `${text}{"type":"mess`,
    "all/other.json": "{}",
  });
  const { sessions, bare, pooled, problems } = cli("replay", "all", "--json").json();
  expect(sessions.map(({ name }) => name)).toEqual(["cut", "packed", "plain", "windows"]);
  for (const session of sessions) expect({ ...session, name: "cut" }).toEqual(sessions[0]);
  expect(sessions[0]).toMatchObject({
    bare: { requests: 14, cacheBreaks: 0 },
    managed: { cacheBreaks: 1 },
  });
  expect([bare.requests, problems]).toEqual([56, []]);
  expect(pooled.sent).toBeLessThan(0.6);

  const { status, stdout, stderr } = cli("replay", "all");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Pooled +56 +\d+% +\d+% +4 \(0\)/);
  expect(stdout).toContain("task success is unmeasured");
});

test("follows Pi's branches and compactions", () => {
  const file = new PiFile();
  const edit = (path) => file.call("edit", { path, edits: [{ oldText: "a", newText: "b" }] });
  file.user("Start.");
  file.call("read", { path: "a.ts" }, "a");
  const kept = file.reply();
  file.user("One way.");
  file.call("read", { path: "lost.ts" }, "b");
  file.reply();
  file.user("Another way.", { parentId: kept });
  file.call("read", { path: "/project/kept.ts" }, "c");
  edit("lost.ts");
  edit("a.ts");
  file.add({ type: "compaction", summary: "So far.", firstKeptEntryId: kept });
  edit("kept.ts");
  edit("a.ts");
  expect(replayed(file.text).bare).toMatchObject({
    requests: 9,
    cacheBreaks: 2,
    edits: 4,
    blindEdits: 2,
  });
});

test("counts an edit as blind once Cleardesk has filed the read", () => {
  const file = new PiFile();
  file.user("Start.");
  file.call("read", { path: "a.ts" }, bulk("a", 1500));
  file.idle(60);
  file.call("edit", { path: "a.ts", edits: [{ oldText: "a", newText: "b" }] });
  expect(replayed(file.text)).toMatchObject({
    bare: { blindEdits: 0 },
    managed: { blindEdits: 1 },
  });
});

test("goes by the recorded clock, on which a batch after a long pause breaks no cache", () => {
  const file = new PiFile();
  file.user("Start.");
  file.call("bash", { command: "make" }, bulk("log"));
  for (let pause = 0; pause < 8; pause++) {
    file.clock += 3_600_000;
    file.idle(1);
  }
  const { managed, pooled } = replayed(file.text);
  expect(managed.cacheBreaks).toBe(0);
  expect(pooled.cost).toBeCloseTo(pooled.sent);
  expect(pooled.sent).toBeLessThan(0.7);
});

test("gathers Claude Code's split replies and parallel results", () => {
  const { sessions } = replayed(claudeCodeSession());
  const bare = { requests: 3, cacheBreaks: 1, edits: 2, blindEdits: 1 };
  expect(sessions).toMatchObject([{ host: "claude-code", bare }]);
});

test("heeds nothing on disk, stores nothing, and refuses no size", () => {
  const { cli, directory, write, home } = openProject();
  const file = new PiFile(directory);
  file.user(bulk("paste", 60_000));
  file.call("read", { path: "gen/api.ts" }, bulk("api", 50));
  file.call("read", { path: "AGENTS.md" }, "Rules.");
  file.idle(5);
  write({ "s.jsonl": file.text });
  const before = cli("replay", "s.jsonl", "--json").json();
  write({
    "cleardesk.json": "{ broken",
    "gen/.agent-no-read.md": "",
    "AGENTS.md": "x".repeat(9e6),
  });
  expect(cli("replay", "s.jsonl", "--json").json()).toEqual(before);
  expect(before.bare.requests).toBe(7);
  expect(readdirSync(home.directory)).toEqual([".git"]);
});

test("without a path, finds the sessions of this project alone", () => {
  const { cli, directory, home } = openProject();
  expect(cli("replay")).toMatchObject({ status: 2, stderr: expect.stringContaining("No session") });
  const folder = directory.replace(/[^A-Za-z0-9]/g, "-");
  home.write({
    [`.pi/agent/sessions/-${folder}--/root.jsonl`]: busySession(directory).text,
    [`.pi/agent/sessions/-${folder}-src--/below.jsonl`]: busySession(join(directory, "src")).text,
    [`.pi/agent/sessions/-${folder}-src--/sibling.jsonl`]: busySession(`${directory}-src`).text,
    [`.claude/projects/${folder}/claude.jsonl`]: claudeCodeSession(directory),
    ".claude/projects/-other/other.jsonl": "not read\nat all",
  });
  const { sessions, problems } = cli("replay", "--json").json();
  expect([sessions.map(({ name }) => name).sort(), problems]).toEqual([
    ["below", "claude", "root"],
    [],
  ]);
});

const lines = busySession().text.split("\n");
const withThird = (line) => lines.toSpliced(2, 1, line).join("\n");

test.each([
  ["bad.jsonl", withThird('{"type":'), "bad.jsonl:3 is damaged"],
  ["bad.jsonl", withThird('{"type":"message"}'), "bad.jsonl:3 is damaged"],
  ["bad.jsonl", withThird('{"type":"compaction"}'), "bad.jsonl:3 is damaged"],
  ["bad.json", '{\n  "info": {},\n  oops\n}', "bad.json:3 is damaged"],
  ["bad.json", '{"info":{"directory":"/p"},"messages":[{}]}', "bad.json, message 1, is damaged"],
  ["bad.jsonl.gz", "plain", "bad.jsonl.gz cannot be read"],
  ["bad.json", "{}", "bad.json is not a session"],
])("names the damage in %s, case %#, and goes on with the rest", (name, text, message) => {
  const { cli } = openProject({ [name]: text, "good.jsonl": lines.join("\n") });
  const stderr = expect.stringContaining(message);
  expect(cli("replay", name, "good.jsonl")).toMatchObject({
    status: 1,
    stderr,
    stdout: expect.stringContaining("good"),
  });
});

test("misuse exits with 2, and --html overwrites no session", () => {
  const { cli, directory } = openProject({ "s.jsonl": lines.join("\n") });
  expect(cli("replay", "none.jsonl").status).toBe(2);
  expect(cli("replay", "s.jsonl", "--cache-read", "cheap").status).toBe(2);
  expect(cli("replay", "s.jsonl", "--html", "s.jsonl").status).toBe(2);
  expect(cli("replay", "s.jsonl", "--html").status).toBe(0);
  expect(existsSync(join(directory, "cleardesk-replay.html"))).toBe(true);
});

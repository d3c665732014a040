import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  bulk,
  busySession,
  claudeCodeSession,
  codexSession,
  jsonLines,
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
    bare: { requests: 34, cacheBreaks: 0 },
    managed: { cacheBreaks: 0, losses: 0 },
  });
  expect([bare.requests, problems]).toEqual([136, []]);
  expect(pooled.sent).toBeLessThan(0.6);

  const { status, stdout, stderr } = cli("replay", "all");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Total +136 +\d+% +\d+% +0 \(0\) +0, or 0%/);
  expect(stdout).toContain("task success is unmeasured");
});

test("follows Pi's branches and compactions", () => {
  const file = new PiFile();
  file.user("Start.");
  file.call("read", { path: "a.ts" }, "a");
  const kept = file.reply();
  file.user("One way.");
  file.idle(2);
  file.user("Another way.", { parentId: kept });
  file.idle(2);
  file.add({ type: "compaction", summary: "So far.", firstKeptEntryId: kept });
  file.idle(2);
  expect(replayed(file.text).bare).toMatchObject({ requests: 8, cacheBreaks: 2 });
});

/** A build, and after a long pause a second turn that ends with these words. */
function resumed(words) {
  const file = busySession(
    "/project",
    "make",
    `${bulk("log", 200)}\nretryLimit\n${bulk("log", 200)}`,
  );
  file.clock += 7_200_000;
  file.user("Go on.");
  file.reply([{ type: "text", text: words }]);
  return file.text;
}

test("charges one more fetch where a reply copies text that has left", () => {
  const [kept, lost] = ["It is brandNew.", "It is retryLimit."].map((words) =>
    replayed(resumed(words)),
  );
  expect(kept.managed).toMatchObject({ losses: 0, requests: kept.bare.requests });
  expect(lost.managed).toMatchObject({ losses: 1, requests: lost.bare.requests + 1 });
  expect(lost.managed.cost - kept.managed.cost).toBeGreaterThan(3000);
});

test("bills by the recorded model and clock, unless told another model or price", () => {
  const cost = (...flags) => replayed(resumed("Done."), ...flags).bare.cost;
  expect(replayed(resumed("Done.")).sessions[0].models).toEqual(["claude-sonnet-5"]);
  expect(cost("--model", "claude-opus-5-5")).toBeLessThan(cost());
  expect(cost("--cache-read", "0.5")).toBeGreaterThan(cost());
  // Its cache outlasts the pause, and writing to it is free.
  expect(cost("--model", "deepseek-flash", "--cache-read", "0.1")).toBeLessThan(cost() * 0.85);
});

test.each([
  ["claude-code", claudeCodeSession(), "claude-opus-4-6", 3],
  ["codex", codexSession(), "gpt-5.5", 4],
])("gathers the split replies and parallel results of %s", (host, text, model, requests) => {
  const bare = { requests, cacheBreaks: 1 };
  expect(replayed(text).sessions).toMatchObject([{ host, models: [model], bare }]);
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
    ".codex/sessions/2026/01/01/rollout.jsonl": codexSession(directory),
    ".codex/sessions/2026/01/01/other.jsonl": codexSession("/other"),
    ".claude/projects/-other/other.jsonl": "not read\nat all",
  });
  const { sessions, problems } = cli("replay", "--json").json();
  expect([sessions.map(({ name }) => name).sort(), problems]).toEqual([
    ["below", "claude", "rollout", "root"],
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

test("says why a session that ran with Cleardesk has another saving in its report", () => {
  const { cli, home } = openProject({
    "2027_one.jsonl": busySession().text,
    "2027_two.jsonl": busySession().text,
  });
  const sizes = { system: 4000 };
  const events = [
    { type: "opened", version: 1, host: "pi", session: "one@/project", root: "/project" },
    { type: "policy", file: "config", text: "{}" },
    { type: "request", at: 0, model: "m", sent: sizes, bare: sizes, rewritten: 0 },
  ];
  home.write({ "cleardesk/sessions/0/journal.jsonl": jsonLines(events) });
  const { stdout } = cli("replay", ".");
  expect(stdout).toMatch(
    /2027_one: report says 0% of tokens saved, and replay [1-9].*1 request and the recording 34.*had a config/s,
  );
  expect(stdout).not.toMatch(/2027_two:|compacted|discarded/);
});

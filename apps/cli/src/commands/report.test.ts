import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, openProject } from "../replay/fixtures/sessions.js";

const MARKUP = '</script><img src=x onerror="document.title=1"><!-- &amp; $&';

const sizes = (results) => ({
  system: 1000,
  user: 0,
  prose: 0,
  arguments: 0,
  reads: 0,
  results,
  receipt: 0,
});
const request = (sent, rewritten = 0) => ({
  type: "request",
  at: 0,
  model: "m",
  sent: sizes(sent),
  bare: sizes(4000),
  rewritten,
});
const EVENTS = [
  request(4000),
  { type: "usage", input: 1200, output: 30, cacheRead: 0, cacheWrite: 0 },
  { type: "refused", tool: "read", cause: "marker", directory: "gen" },
  {
    type: "filed",
    cause: "repaid",
    items: [{ handle: "abcd1234", label: `${MARKUP}\u001b[2J`, bytes: 4000 }],
  },
  request(0, 500),
  { type: "recalled", handle: "abcd1234" },
  { type: "gate", phase: "model", passed: true, by: "model" },
  { type: "receipt", receipt: { id: "r", replies: 2, facts: [] } },
  request(0),
];

/** Journals of this project and of another, the latest last. */
function withJournals() {
  const project = openProject();
  const root = project.directory;
  const journals = [
    [{ session: `ses_old@${root}`, root }, [request(4000)]],
    [{ session: "ses_new", root }, EVENTS],
    [{ session: "child", root, parent: "ses_new" }, [request(4000)]],
    [{ session: "elsewhere", root: "/elsewhere" }, [request(4000)]],
  ];
  for (const [at, [opened, events]] of journals.entries()) {
    const folder = `cleardesk/sessions/${at}`;
    const text = jsonLines([{ type: "opened", version: 1, host: "pi", ...opened }, ...events]);
    project.home.write({ [`${folder}/journal.jsonl`]: text, "cleardesk/assist/a.index": "x" });
    utimesSync(join(project.home.directory, folder), new Date(), Date.now() / 1000 + 60 * at);
  }
  return project;
}

test("gives the latest session's account, with estimates apart from reported tokens", () => {
  const { cli } = withJournals();
  expect(cli("report", "--json").json()).toMatchObject({
    session: "ses_new",
    estimated: { sent: 7000, bare: 15_000, cacheBreaks: 1, rewritten: 500 },
    reported: { replies: 1, input: 1200, output: 30 },
    marks: [
      { request: 2, kind: "batch" },
      { request: 3, kind: "phase" },
      { request: 3, kind: "compaction" },
    ],
  });
  const { stdout } = cli("report");
  for (const line of [
    /Saved +53%/,
    /Uncached input +1,200/,
    /read +gen\/ is excluded/,
    /model +passed/,
  ])
    expect(stdout).toMatch(line);
  expect(stdout).toContain(`${MARKUP} [2J`);
});

test("counts folded calls, and names the one that the model recalled", () => {
  const { cli, directory, home } = openProject();
  const items = ["a", "b"].map((handle) => ({ handle, label: `read ${handle}.ts`, bytes: 2000 }));
  const events = [
    { type: "opened", version: 1, host: "pi", session: "s", root: directory },
    request(4000),
    { type: "folded", cause: "repaid", items, paths: [], thinking: [] },
    request(0),
    { type: "recalled", handle: "b" },
  ];
  home.write({ "cleardesk/sessions/0/journal.jsonl": jsonLines(events) });
  expect(cli("report").stdout).toMatch(/Folded calls +2\s+Recalls +1 +in 50% of.*read b\.ts/s);
});

test("lists this project's sessions, and takes the start of an id", () => {
  const { cli } = withJournals();
  expect(
    cli("report", "--list", "--json")
      .json()
      .map(({ session }) => session),
  ).toEqual(["child", "ses_new", "ses_old"]);
  expect(cli("report", "ses_o", "--json").json().session).toBe("ses_old");
  const misuse = (text) => ({ status: 2, stderr: expect.stringContaining(text) });
  expect(cli("report", "ses_")).toMatchObject(misuse("2 sessions start"));
  expect(cli("report", "x")).toMatchObject(misuse("No session starts"));
  expect(openProject().cli("report")).toMatchObject(misuse("No session has run"));
});

test("clean deletes this project's data or all, and never unasked", () => {
  const { cli, home } = withJournals();
  const stored = () =>
    ["sessions", "assist"].flatMap((name) => readdirSync(join(home.directory, "cleardesk", name)));
  expect(cli("clean")).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  expect(stored()).toHaveLength(5);
  expect(cli("clean", "--yes").stdout).toMatch(/3 sessions.*has lost its\spins/s);
  expect(cli("clean", "--yes").stdout).toContain("Nothing to delete");
  expect(cli("report", "--list", "--json").json()).toEqual([]);
  expect(cli("clean", "--all", "--yes", "--json").json()).toMatchObject({ sessions: 1, caches: 1 });
  expect(stored()).toEqual(["0", "1", "2", "3"]);
});

import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, openProject } from "../replay/fixtures/sessions.js";
import { MARKUP, request } from "../report/fixtures/events.js";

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
    /Sent +7\.0 kB +in 3 requests, of 15\.0 kB/,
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

test("totals every project by day, project and model, past damage, and counts a fork's past once", () => {
  const { cli, home } = openProject();
  const opened = (session, root) => ({ type: "opened", version: 1, host: "pi", session, root });
  const day = (date, model) => ({
    ...request(2000),
    model,
    through: `${date}`,
    at: new Date(2027, 0, date, 12).getTime(),
  });
  const usage = { type: "usage", input: 750, output: 100, cacheRead: 0, cacheWrite: 0 };
  const priced = { type: "priced", dollars: 1000, output: 5, read: 0.1, write: 1 };
  const first = [opened("a", "/a"), priced, day(1, "big"), usage, day(2, "small"), usage];
  const journals = [
    jsonLines(first),
    jsonLines([...first, opened("fork", "/a"), day(3, "big"), usage]),
    `${jsonLines([opened("b", "/b\u001b[2J"), { type: "request" }, day(2, "big"), usage])}\0{"ty\n`,
    jsonLines([{ ...opened("c", "/c"), version: 2 }, day(1, "big")]),
  ];
  home.write(
    Object.fromEntries(
      journals.map((text, at) => [`cleardesk/sessions/${at}/journal.jsonl`, text]),
    ),
  );

  const totals = cli("report", "--all", "--json").json();
  // Each request left out 2,000 bytes, at four to a token.
  expect(totals).toMatchObject({
    sessions: 3,
    total: {
      requests: 4,
      input: 3000,
      output: 400,
      tokens: 2000,
      pricedRequests: 3,
      dollars: 1.5,
      spentDollars: 3.75,
    },
    days: [1, 2, 1].map((requests, at) => ({ day: `2027-01-0${at + 1}`, requests })),
    projects: [
      { project: "/a", requests: 3 },
      { requests: 1, dollars: 0 },
    ],
    models: [{ model: "big", requests: 3 }, { model: "small" }],
    problems: [expect.stringContaining("2 damaged lines"), expect.stringContaining("newer")],
  });
  expect(cli("report", "a", "--json").json().savings).toMatchObject({ tokens: 1000, dollars: 1 });
  const { status, stdout, stderr } = cli("report", "--all");
  expect([status, stderr]).toEqual([0, expect.stringContaining("damaged")]);
  expect(stdout).toMatch(
    /\/b \[2J +1 +750 +0 +100 +- +500 +-\n +Total +4 +3k +0 +400 +\$3\.75 +2k +\$1\.50/,
  );
  expect(cli("report", "--all", "a").status).toBe(2);
});

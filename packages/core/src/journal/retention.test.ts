import { readdirSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { folder } from "../../test/folder.ts";
import { Journal } from "./journal.ts";
import { sweepIfDue } from "./retention.ts";
import { cleanSession, storedSessions } from "./stored.ts";

const DAY = 86_400_000;
const DELETED = { type: "deleted" };

afterEach(() => vi.unstubAllEnvs());

function setUp() {
  const { at, write } = folder({ "host/project/kept.jsonl": "" });
  vi.stubEnv("XDG_STATE_HOME", at("state"));
  const stored = (...names) => join(at("state/cleardesk"), ...names);
  function session(name, opened = {}, ...events) {
    const journal = new Journal(stored("sessions", name));
    journal.record({ type: "opened", version: 1, session: name, ...opened }, ...events);
    journal.store.put([{ handle: "h", label: "", text: "the only copy" }]);
    return journal;
  }
  async function leftAfter(days) {
    await sweepIfDue(Date.now() + days * DAY);
    return readdirSync(stored("sessions"));
  }
  return { at, write, stored, session, leftAfter };
}

test("a session goes only once its host has let go of it, and not at once", async () => {
  const { at, write, session, leftAfter } = setUp();
  session("deleted", {}, DELETED);
  session("gone", { transcript: at("host/project/gone.jsonl") });
  session("imported", {}, DELETED, { type: "request", sent: { all: 1 }, bare: { all: 1 } });
  truncateSync(session("kept", { transcript: at("host/project/kept.jsonl") }).store.path, 2e9);
  session("left.1.deleting");
  session("old-format");
  session("unplugged", { transcript: at("disk/sessions/project/a.jsonl") });
  write({ "state/cleardesk/sessions/unreadable/journal.jsonl": "{" });
  const kept = ["imported", "kept", "old-format", "unplugged", "unreadable"];
  expect(await leftAfter(29)).toEqual(["deleted", "gone", ...kept]);
  expect(await leftAfter(3650)).toEqual(kept);
});

test("a family stays while the host has any of it, or any of it is recent", async () => {
  const { stored, session, leftAfter } = setUp();
  session("source", {}, DELETED).copyTo(stored("sessions", "fork"));
  const fork = session("fork", { forkOf: "source" });
  session("helper", { parent: "fork" }, DELETED);
  expect(await leftAfter(100)).toHaveLength(3);
  fork.record(DELETED);
  utimesSync(fork.directory, new Date(), new Date(Date.now() + 90 * DAY));
  expect(await leftAfter(102)).toHaveLength(3);
  expect(await leftAfter(121)).toEqual([]);
});

test("unused caches go, in at most one sweep a day", async () => {
  const { write, stored } = setUp();
  const add = (name, days) => {
    write({ [`state/cleardesk/assist/${name}`]: "" });
    utimesSync(stored("assist", name), new Date(), new Date(Date.now() - days * DAY));
  };
  add("old", 31);
  add("new", 1);
  await sweepIfDue();
  add("late", 31);
  await sweepIfDue();
  expect(readdirSync(stored("assist"))).toEqual(["late", "new"]);
});

test("cleaning leaves a tombstone, which a running host notices and a resumed session outlives", async () => {
  const { stored, session, leftAfter } = setUp();
  const running = session("a", {}, { type: "pin", name: "p", text: "what the user pinned" });
  session("deleted", {}, DELETED);
  for (const each of await storedSessions()) await cleanSession(each);
  expect(await leftAfter(3650)).toEqual(["a"]);
  expect(readdirSync(stored("sessions", "a"))).toEqual(["journal.jsonl"]);
  expect(running.vanished).toBe(true);
  expect(await storedSessions()).toEqual([]);
  const resumed = new Journal(running.directory);
  expect([...resumed.events()].map(({ type }) => type)).toEqual(["opened", "cleaned"]);
  resumed.record({ type: "edited" });
  expect(await storedSessions()).toHaveLength(1);
});

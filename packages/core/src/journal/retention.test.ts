import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Journal } from "./journal.ts";
import { overLimits, RETENTION, sweepIfDue } from "./retention.ts";

const DAY = 86_400_000;
const NOW = 1000 * DAY;

const stored = (path, days, share = 0, lineage = {}) => ({
  path,
  used: NOW - days * DAY,
  bytes: share * RETENTION.bytes,
  opened: { session: path, ...lineage },
});
const removed = (...all) =>
  overLimits(all, NOW).flatMap((family) => family.map(({ path }) => path));

test("above the size cap the oldest go, until the rest fits or is recent", () => {
  expect(removed(stored("a", 20, 0.4), stored("b", 30, 0.4), stored("c", 1, 0.4))).toEqual(["b"]);
  expect(removed(stored("a", 20, 0.4), stored("b", 13, 2), stored("c", 1, 2))).toEqual(["a"]);
});

test("a recent session keeps its parent, its subagents and the source of its fork", () => {
  const family = (days) => [
    stored("source", 90, 1),
    stored("helper", 90, 1, { parent: "source" }),
    stored("fork", 90, 1, { forkOf: "source" }),
    stored("its helper", days, 1, { parent: "fork" }),
  ];
  expect(removed(...family(2), stored("other", 90))).toEqual(["other"]);
  expect(removed(...family(70))).toHaveLength(4);
});

test("a sweep removes old folders, caches and leftovers, at most once a day", async () => {
  const home = mkdtempSync(join(tmpdir(), "retention-"));
  vi.stubEnv("XDG_STATE_HOME", home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const at = (...names) => join(home, "cleardesk", ...names);
  const age = (path) => utimesSync(path, new Date(), new Date(Date.now() - 61 * DAY));
  function session(name, isOld, opened = [{}]) {
    const journal = new Journal(at("sessions", name));
    for (const each of opened)
      journal.record({ type: "opened", version: 1, session: name, ...each });
    age(at("sessions", name));
    if (isOld) age(at("sessions", name, "journal.jsonl"));
  }
  session("old", true);
  session("source", true);
  session("fork", false, [{ session: "source" }, { forkOf: "source" }]);
  session("left.1.deleting", false);
  mkdirSync(at("assist"));
  for (const name of ["old.index", "new.index"]) writeFileSync(at("assist", name), "");
  age(at("assist", "old.index"));

  await sweepIfDue();
  expect([readdirSync(at("sessions")), readdirSync(at("assist"))]).toEqual([
    ["fork", "source"],
    ["new.index"],
  ]);
  session("late", true);
  await sweepIfDue();
  expect(readdirSync(at("sessions"))).toContain("late");
  await sweepIfDue(Date.now() + 2 * DAY);
  expect(readdirSync(at("sessions"))).toEqual(["fork", "source"]);
});

import { expect, test } from "vitest";
import { parseConfig } from "./parse.ts";

const parse = (...phases) =>
  parseConfig(JSON.stringify({ tasks: { test: { run: ["x"] } }, phases }), "cleardesk.json");
const record = (file, ...sections) => ({ file, sections });
const gated = (entry) => ({ name: "z", gate: [entry] });

test("a phase needs only a name", () => {
  expect(parse({ name: "a" }).phases).toEqual([{ name: "a", blocks: [], gate: [], watch: [] }]);
});

test.each([
  [[gated("tset")], '"phases[0].gate[0]" names "tset", which is not in "tasks"'],
  [[gated({ guard: "test-probe", task: "tset" })], 'names "tset", which is not in "tasks"'],
  [[gated({ guard: "scop" })], 'must be "scope", "secrets", "dependencies" or "test-probe"'],
  [[gated({ guard: "scope", alow: [] })], "alow"],
  [[gated({ guard: "test-probe" })], '"task"'],
  [[gated(3)], "must be a task's name or a built-in check"],
  [[gated({ guard: "scope" })], "has nothing to check"],
  [[{ name: "a" }, { name: "a" }], '"phases[1].name" repeats "a"'],
  [[{ name: "a", handoff: ["b"] }], 'names "b", which is not in "phases"'],
  [[{ name: "a" }, { name: "b", handoff: ["a"] }], "which has no document"],
  [
    [
      { name: "a", handoff: ["b"] },
      { name: "b", record: record("b.md") },
    ],
    "does not come before this phase",
  ],
  [[{ name: "a", record: record("a.md") }, gated({ guard: "scope", plan: "a" })], '"May change"'],
  [["a", "b"].map((name) => ({ name, record: record("a.md") })), "earlier phase's document"],
  [[{ name: "a", record: record("a.md", { heading: "A", covers: ["AC"] }) }], 'names "AC"'],
  [[{ name: "a", record: record("../a.md") }], "inside the project"],
])("explains a mistake: %j", (phases, message) => {
  expect(() => parse(...phases)).toThrow(message);
});

import { expect, test } from "vitest";
import { replay } from "./replay.ts";

const dialect = { tools: { sh: { kind: "shell" } }, spill: /(?!)/, passages: () => [] };
const LOG = Array.from(
  { length: 500 },
  (_, n) => `step ${n} ${n === 250 ? "retryLimit" : "of many"}`,
).join("\n");

/** A build, some small turns, and after a long pause a reply with these words. */
function recording(words) {
  const messages = [];
  const add = (items, at) => {
    const answers = at === undefined ? undefined : { at, model: "claude-sonnet-5", protocol: "" };
    const opening = answers ? [{ kind: "reply", complete: true }] : [];
    messages.push({ items: [...opening, ...items], previous: messages.at(-1), answers });
  };
  for (let turn = 0; turn < 6; turn++) {
    const id = `c${turn}`;
    add([{ kind: "user", text: `Task ${turn}` }]);
    const call = { kind: "call", id, tool: "sh", input: { command: `make ${turn}` } };
    add([call, { kind: "result", id, text: turn ? "ok" : LOG, failed: false }], 0);
    add([{ kind: "prose", text: "Done." }], 0);
  }
  add([{ kind: "user", text: "Which setting?" }]);
  add([{ kind: "prose", text: words }], 7_200_000);
  return { host: "made-up", dialect, directory: "/project", messages };
}

test("a fetch of lost text adds to Cleardesk's side alone", async () => {
  const kept = await replay(recording("brandNew"), {});
  const lost = await replay(recording("retryLimit"), {});
  expect([kept.managed.losses, lost.managed.losses]).toEqual([0, 1]);
  expect(lost.bare).toEqual(kept.bare);
  const [before, after] = [kept, lost].map(({ account }) => account.requests.at(-1));
  expect(after.sent.results - before.sent.results).toBeGreaterThan(LOG.length);
  expect(after.bare.results).toBe(before.bare.results);
});

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Journal } from "../src/journal/journal.ts";
import { Conversation, lines } from "./conversation.ts";

/* Cleardesk wrote these files, with the project's path as /PROJECT. Never write them again. */
const FIXTURES = join(import.meta.dirname, "fixtures", "version-1");
const fixture = (name: string) => readFileSync(join(FIXTURES, name), "utf8");
const { files, items } = JSON.parse(fixture("session.json"));

function reopen(): Conversation {
  const talk = new Conversation({ files });
  const root = JSON.stringify(talk.project).slice(1, -1);
  mkdirSync(talk.folder, { recursive: true });
  for (const name of ["journal.jsonl", "recall.jsonl"])
    writeFileSync(join(talk.folder, name), fixture(name).replaceAll("/PROJECT", root));
  talk.items = structuredClone(items);
  return talk;
}

test("a version 1 journal, with each of its 33 events, folds into the same state", () => {
  using talk = reopen();
  const journal = new Journal(talk.folder);
  const { own, shared } = journal;
  expect(new Set(Array.from(journal.events(), ({ type }) => type)).size).toBe(33);
  expect({
    discarded: [...shared.blocks.discarded.keys()],
    pins: [...shared.blocks.pins.values()],
    closed: shared.markers.excluded.map(({ name }) => name),
    refused: Object.keys(shared.policy.pending),
    reopened: [...shared.phases.reopened.keys()],
    agent: own.role.agent?.name,
    receipts: own.filing.receipts.size,
  }).toEqual({
    discarded: ["a"],
    pins: ["Keep the API."],
    closed: ["lib"],
    refused: ["lifecycle"],
    reopened: ["one"],
    agent: "critic",
    receipts: 1,
  });
});

test("its handles and keys come out the same, and its originals come back", async () => {
  using talk = reopen();
  const stored = new Journal(talk.folder).own;
  const text = await talk.sendText();
  const { own } = new Journal(talk.folder);
  const [last, filed] = [own.requests.last, own.filing.items];
  expect(last?.at).not.toBe(stored.requests.last?.at);
  expect(last?.through).toBe(stored.requests.last?.through);
  expect([...filed.keys()]).toEqual([...stored.filing.items.keys()]);
  expect(text).not.toMatch(/Rule A|CANARY/);
  const once = [...filed.values()].find(({ cause }) => cause === "consumed")?.handle ?? "";
  const image = [...new Journal(talk.folder).store.all()].find(({ media }) => media)?.handle;
  expect(await talk.recall(once)).toBe(`<!--ephemeral-->\n${lines("once", 8)}`);
  expect((await talk.desk.runTool(talk.id, "recall", { handle: image })).media).toEqual([
    { mime: "image/png", data: "iVBORw0KGgo=" },
  ]);
});

test("a version 1 lock still approves its phase, until a watched file changes", async () => {
  using talk = new Conversation();
  cpSync(join(FIXTURES, "locked"), talk.project, { recursive: true });
  expect(await talk.say("go").sendText()).toContain('The current phase is "code"');
  talk.write({ "model.txt": "changed\n" });
  expect(await talk.reply().say("on").sendText()).toContain('"plan" is open again');
});

import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Journal } from "./journal.ts";

function folder(): string {
  const directory = mkdtempSync(join(tmpdir(), "cleardesk-journal-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

const discard = (name: string) => ({ type: "discard", name, cause: "command" }) as const;
const discardedIn = (directory: string) => [
  ...new Journal(directory).shared.blocks.discarded.keys(),
];

test("a line torn at any byte loses only itself, then and after later writes", () => {
  const directory = folder();
  const file = join(directory, "journal.jsonl");
  new Journal(directory).record(discard("a"), { type: "pin", name: "p", text: "é😀" });
  const whole = readFileSync(file);
  for (let length = whole.indexOf("\n") + 1; length < whole.length; length++) {
    writeFileSync(file, whole.subarray(0, length));
    new Journal(directory).record(discard("b"));
    expect(discardedIn(directory)).toEqual(["a", "b"]);
    expect(new Journal(directory).shared.blocks.pins.size).toBe(0);
  }
});

test("damage elsewhere, and a newer format, are refused by name", () => {
  const directory = folder();
  const file = join(directory, "journal.jsonl");
  new Journal(directory).record(discard("a"));
  appendFileSync(file, "garbage\n");
  expect(() => new Journal(directory)).toThrow(`${file}:2 is damaged`);
  writeFileSync(file, '{"type":"opened","version":2}\n');
  expect(() => new Journal(directory)).toThrow("from a newer Cleardesk");
});

test("two writers see each other's decisions", () => {
  const directory = folder();
  const [one, two] = [new Journal(directory), new Journal(directory)];
  one.record(discard("a"));
  two.record(discard("b"));
  one.catchUp();
  for (const { shared } of [one, two])
    expect([...shared.blocks.discarded.keys()]).toEqual(["a", "b"]);
});

test("an original larger than a read chunk comes back whole, as do its neighbours", () => {
  const { store } = new Journal(folder());
  const texts = ["before", "é\n".repeat(4_000_000), "after"];
  store.put(texts.map((text, at) => ({ handle: `h${at}`, label: "", text })));
  expect(texts.map((text, at) => store.get(`h${at}`)?.text === text)).toEqual([true, true, true]);
});

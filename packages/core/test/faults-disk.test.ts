import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { digest } from "../src/base/text/digest.ts";
import { handlesIn } from "../src/history/placeholder.ts";
import { Journal } from "../src/journal/journal.ts";
import { addStep, outputOf, resume } from "./busy-session.ts";
import { Conversation } from "./conversation.ts";

const PROGRAM = join(import.meta.dirname, "busy-session.ts");
const sentBy = (stdout: string) => stdout.split("\n").filter(Boolean);

/** A new process sends the same bytes again, and all that they leave out comes back exactly. */
async function expectNothingLost(directory: string, sent: string[]): Promise<void> {
  const talk = resume(directory, sent.length);
  const { own, store } = new Journal(talk.folder);
  for (const handle of own.filing.items.keys()) expect(store.get(handle)).toBeDefined();
  if (sent.length === 0) return;
  const text = await talk.sendText();
  const handles = handlesIn(text);
  // The next request may have filed the newest result before its process died.
  if (handles.length < sent.length) expect(digest(text)).toBe(sent.at(-1));
  expect(handles.length).toBeGreaterThanOrEqual(sent.length - 1);
  expect(handles.map((handle) => store.get(handle)?.text)).toEqual(
    handles.map((_, step) => outputOf(step)),
  );
}

test("200 kills in mid-write lose nothing", async () => {
  using cache = new Conversation();
  const env = { NODE_COMPILE_CACHE: cache.directory };
  const share = fc.oneof(
    fc.constantFrom(0, 0.9999, 1),
    fc.nat(999).map((n) => n / 1000),
  );
  const kills = fc.array(fc.tuple(fc.nat(7), share), { minLength: 10, maxLength: 10 });
  const sessions = await fc.sample(fc.noBias(kills), { numRuns: 20, seed: 9 });
  let requests = 0;
  async function work() {
    for (let points = sessions.pop(); points; points = sessions.pop()) {
      using talk = new Conversation();
      const sent: string[] = [];
      for (const point of points) {
        const args = [PROGRAM, talk.directory, sent.length, ...point].map(String);
        const { stdout, stderr, failed } = await execa(process.execPath, args, {
          env,
          reject: false,
        });
        expect([failed, stderr]).toEqual([true, ""]);
        sent.push(...sentBy(stdout));
        // On a copy, so that the next process meets the torn line itself.
        using copy = new Conversation();
        cpSync(talk.directory, copy.directory, { recursive: true });
        await expectNothingLost(copy.directory, sent);
      }
      requests += sent.length;
    }
  }
  await Promise.all([work(), work()]);
  expect(requests).toBeGreaterThan(100);
});

test.skipIf(process.platform === "win32").each([1, 9, 60])(
  "a disk that fills at %i blocks stops the request, and the session goes on afterwards",
  async (blocks) => {
    using talk = new Conversation();
    const limited = [`ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, PROGRAM];
    const { stdout, stderr } = await execa("sh", ["-c", ...limited, talk.directory, "0"], {
      reject: false,
    });
    expect(stderr).toMatch(/\.jsonl cannot be written \(EFBIG.*Free some space/);
    const sent = sentBy(stdout);
    await expectNothingLost(talk.directory, sent);
    const later = resume(talk.directory, sent.length + 2);
    const [handle] = handlesIn(await later.sendText()).slice(-1);
    expect(await later.recall(handle)).toBe(outputOf(sent.length));
  },
);

test("a state folder that cannot be used stops requests and the shell, until it is mended", async () => {
  using talk = new Conversation();
  await addStep(talk.say("go"), 0).plan();
  const sessions = join(talk.directory, "sessions");
  // Unlike permissions, a file in the folder's place stops the superuser too.
  renameSync(sessions, `${sessions}.away`);
  writeFileSync(sessions, "");
  const advice = /journal\.jsonl cannot be (read|written)/;
  await expect(addStep(talk, 1).plan()).rejects.toThrow(advice);
  await expect(talk.admit("bash", { command: "ls" })).rejects.toThrow(advice);
  rmSync(sessions);
  renameSync(`${sessions}.away`, sessions);
  expect(await talk.recall(handlesIn(await talk.sendText())[0])).toBe(outputOf(0));
});

test("nothing is omitted while its original cannot be stored", async () => {
  using talk = new Conversation();
  await addStep(talk.say("go"), 0).plan();
  const store = join(talk.folder, "recall.jsonl");
  mkdirSync(store);
  await expect(addStep(talk, 1).plan()).rejects.toThrow("recall.jsonl cannot be");
  expect(new Journal(talk.folder).own.filing.items.size).toBe(0);
  rmSync(store, { recursive: true });
  expect(await talk.recall(handlesIn(await talk.sendText())[0])).toBe(outputOf(0));
});

test("a session whose folder is deleted stores its originals again", async () => {
  using talk = new Conversation();
  const [handle] = handlesIn(await addStep(addStep(talk.say("go"), 0), 1).sendText());
  expect(await talk.recall(handle)).toBe(outputOf(0));
  rmSync(talk.folder, { recursive: true });
  expect(handlesIn(await talk.sendText())).toEqual([handle]);
  expect(await talk.recall(handle)).toBe(outputOf(0));
});

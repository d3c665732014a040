import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readRecording } from "./read-recording.ts";

const folder = mkdtempSync(join(tmpdir(), "recording-"));
afterAll(() => rmSync(folder, { recursive: true }));

const prompts = (entries) => ({
  entries,
  read: ({ text }) => ({ items: [{ kind: "user", text }] }),
});

test("a file cut anywhere after its first line gives exactly its whole lines", () => {
  const texts = fc.array(fc.string({ unit: "grapheme" }), { minLength: 1 });
  const property = fc.property(texts, fc.nat(), (all, seed) => {
    const lines = all.map((text) => Buffer.from(`${JSON.stringify({ text })}\n`));
    const bytes = Buffer.concat(lines);
    const cut = lines[0].length + (seed % (bytes.length - lines[0].length + 1));
    const file = join(folder, "cut.jsonl");
    writeFileSync(file, bytes.subarray(0, cut));
    const whole = all.filter((_, at) => Buffer.concat(lines.slice(0, at + 1)).length - 1 <= cut);
    expect(readRecording(file, [prompts]).messages.map(({ items }) => items[0].text)).toEqual(
      whole,
    );
  });
  fc.assert(property, { seed: 4 });
});

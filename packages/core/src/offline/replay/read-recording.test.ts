import { writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { folder } from "../../../test/folder.ts";
import { readRecording } from "./read-recording.ts";

const prompts = (entries) => ({
  entries,
  read: ({ text }) => ({ items: [{ kind: "user", text }] }),
});

test("a file cut anywhere after its first line gives exactly its whole lines", () => {
  const file = folder().at("cut.jsonl");
  const texts = fc.array(fc.string({ unit: "grapheme" }), { minLength: 1 });
  const property = fc.property(texts, fc.nat(), (all, seed) => {
    const lines = all.map((text) => Buffer.from(`${JSON.stringify({ text })}\n`));
    const bytes = Buffer.concat(lines);
    const cut = lines[0].length + (seed % (bytes.length - lines[0].length + 1));
    writeFileSync(file, bytes.subarray(0, cut));
    const whole = all.filter((_, at) => Buffer.concat(lines.slice(0, at + 1)).length - 1 <= cut);
    expect(readRecording(file, [prompts]).messages.map(({ items }) => items[0].text)).toEqual(
      whole,
    );
  });
  fc.assert(property, { seed: 4 });
});

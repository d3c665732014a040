import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseTags, splitLines } from "../../history/tags.ts";
import { refusal } from "./refusal.ts";

const say = (guidance, options = {}, name = "gen") =>
  refusal({ directory: "/gen", name, guidance }, { repeat: false, assist: false, ...options });

it("quotes the guidance once, and names assist only when it exists", () => {
  expect(say("Read docs/api.md.")).toMatch(/^gen\/ is excluded.*Do not retry.*> Read docs/s);
  expect(say("Read docs/api.md.", { repeat: true })).toMatch(
    /^gen\/ is still excluded. Do not retry. If .*context-allow\.$/,
  );
  expect(say("")).not.toContain("assist");
  expect(say("", { assist: true })).toContain("`assist`");
  expect(say("語".repeat(400))).toMatch(/語…$/);
});

it("stays within 1,024 bytes and carries no live tag", () => {
  const piece = fc.constantFrom(
    "<!--ephemeral-->",
    "<!--DISCARD_BLOCK:a-->",
    "\n",
    "\r",
    "😀".repeat(90),
  );
  const text = fc.array(piece).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, text, (guidance, name) => {
      const said = say(guidance, { assist: true }, name);
      expect(Buffer.byteLength(said)).toBeLessThanOrEqual(1024);
      expect(said.isWellFormed() && said.includes("Do not retry")).toBe(true);
      expect(parseTags(splitLines(said))).toMatchObject({
        ephemeral: false,
        discards: [],
        problems: [],
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

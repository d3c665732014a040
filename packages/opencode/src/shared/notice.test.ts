import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeNotice, encodeNotice, needsDialog } from "./notice.ts";

test("any notice survives the trip as a command's name", () => {
  const notices = fc.record({
    sessionID: fc.string(),
    level: fc.constantFrom("status", "info", "warning", "error"),
    text: fc.string({ unit: "binary" }),
  });
  fc.assert(
    fc.property(notices, (notice) => {
      expect(decodeNotice(encodeNotice(notice))).toEqual(notice);
    }),
    { seed: 1 },
  );
});

test("the host's own commands are no notices", () => {
  expect(decodeNotice("session.new")).toBeUndefined();
});

test("long answers get a dialog, and warnings never take the keyboard", () => {
  expect(needsDialog({ level: "info", text: "Pinned." })).toBe(false);
  expect(needsDialog({ level: "info", text: "one\ntwo" })).toBe(true);
  expect(needsDialog({ level: "error", text: "long ".repeat(60) })).toBe(true);
  expect(needsDialog({ level: "warning", text: "one\ntwo" })).toBe(false);
});

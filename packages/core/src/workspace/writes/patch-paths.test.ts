import * as fc from "fast-check";
import { expect, it } from "vitest";
import { patchPaths } from "./patch-paths.ts";

it("reads a move as a removal and a write, and ignores added text", () => {
  const patch = [
    "*** Update File: a",
    "*** End of File",
    "*** Move to: b",
    "@@",
    "+*** Add File: c",
  ];
  expect(patchPaths(patch.join("\n"))).toEqual([
    { path: "a", removes: true },
    { path: "b", removes: false },
  ]);
});

it("finds every header, whatever its blanks and line endings", () => {
  const blank = fc.constantFrom("", " ", "\t", "\r", "\uFEFF");
  const path = fc.stringMatching(/^[a-z][a-z :*/\r\u2028]*[a-z]$/);
  const header = fc.tuple(blank, fc.constantFrom("Add", "Update", "Delete"), blank, path, blank);
  fc.assert(
    fc.property(fc.array(header), (headers) => {
      const lines = headers.map(([a, verb, b, name, c]) => `${a}*** ${verb} File:${b}${name}${c}`);
      expect(patchPaths(lines.join("\n+text\n"))).toEqual(
        headers.map(([, verb, , name]) => ({ path: name, removes: verb === "Delete" })),
      );
    }),
    { seed: 1 },
  );
});

import { expect, test } from "vitest";
import { globMatcher } from "./glob.ts";

test.each([`${"*?".repeat(8)}x`, `${"{a,a}".repeat(40)}x`])("%s gives up, and says so", (glob) => {
  expect(() => globMatcher([glob], {})("a".repeat(200))).toThrow("takes too long");
});

test("a pattern with many wildcards still answers where it can", () => {
  const matches = globMatcher(["**/a*/**/*.{x,y}.*"], {});
  const folder = "src/abc/some/rather/long/path/to/the";
  expect([`${folder}/file.x.ts`, `${folder}/file.z.ts`].map(matches)).toEqual([true, false]);
});

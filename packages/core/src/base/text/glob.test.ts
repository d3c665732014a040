import * as fc from "fast-check";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { globMatcher } from "./glob.ts";

test.each([`${"*?".repeat(8)}x`, `${"{a,a}".repeat(40)}x`])("%s gives up, and says so", (glob) => {
  expect(() => globMatcher([glob], {})(`${"a".repeat(200)}xa`)).toThrow("takes too long");
});

test("a pattern with many wildcards still answers where it can", () => {
  const matches = globMatcher(["**/a*/**/*.{x,y}.*"], {});
  const folder = "src/abc/some/rather/long/path/to/the";
  expect([`${folder}/file.x.ts`, `${folder}/file.z.ts`].map(matches)).toEqual([true, false]);
});

test("the shortcut by fixed text rejects no name that picomatch takes", () => {
  const of = (...pieces) =>
    fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 5 });
  const globs = of("a", "B", ".", "-", "/", "./", "*", "**", "?", "{a,bb}", "{", "}", ",", "[ab]");
  const names = fc.array(of("a", "b", "B", ".", "-", "/"), { minLength: 30, maxLength: 30 });
  const agrees = (glob, some, nocase) => {
    const options = { dot: true, nocase };
    const [ours, theirs] = [globMatcher([glob], options), picomatch(glob, options)];
    return some.every((name) => ours(name) === theirs(name));
  };
  fc.assert(fc.property(globs, names, fc.boolean(), agrees), { seed: 1, numRuns: 3000 });
});

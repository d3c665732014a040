import * as fc from "fast-check";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { compilePattern, patternFault, splitPatterns } from "./apply-to.ts";

const matches = (pattern, path) => compilePattern(pattern).some((glob) => glob.test(path));

test("splits on commas outside braces and brackets", () => {
  expect(splitPatterns(" *.{a,b} ,, [,]x,")).toEqual(["*.{a,b}", "[,]x"]);
});

test.each([
  ["src/**/*.js", "packages/a/src/x.js", "mysrc/x.js"],
  ["**.cs", "a/b/c.cs", "a.csx"],
  ["**/Dockerfile*", "ops/dockerfile.dev", "dockerfile/x"],
  ["*.{ts}", ".hidden/.a.ts", "a.{ts}"],
  ["{src,lib/deep}/*.md?", "lib/deep/a.mdx", "src/a/b.mdx"],
  ["/src/*", "src/a", "a/src/a"],
  ["app/(auth)/**", "app/(auth)/page.tsx", "app/auth/page.tsx"],
  ["*(a|b)+.c", "x(a|b)+.c", "xa.c"],
  ["[!a]*.c", "b.c", "a.c"],
  ["src\\*.c", "src/a.c", "a.c"],
])("%s matches %s and not %s", (pattern, yes, no) => {
  expect([matches(pattern, yes), matches(pattern, no)]).toEqual([true, false]);
});

test.each(["!a", "{a,{b,c}}", "{a,b}".repeat(40), "*a*a*a*a*b", "a".repeat(501)])(
  "refuses pattern %#",
  (pattern) => {
    expect(patternFault(pattern)).toBeDefined();
  },
);

test("many globstars do not backtrack", () => {
  expect(matches(`${"**/a/".repeat(60)}?b`, `b/${"a/".repeat(200)}c`)).toBe(false);
});

test("agrees with picomatch on ordinary patterns", () => {
  const joined = (...parts) =>
    fc
      .array(fc.constantFrom(...parts), { maxLength: 4 })
      .map((list) => list.map((p) => `${p}/`).join(""));
  const pattern = fc.tuple(
    joined("a", "b", "*", "**", "{a,b}", "[ab]"),
    fc.constantFrom("*.c", "a.?"),
  );
  const property = fc.property(pattern, joined("a", "b", "c"), ([head, tail], folder) => {
    const glob = head + tail;
    expect(matches(glob, `${folder}a.c`)).toBe(picomatch.isMatch(`${folder}a.c`, `**/${glob}`));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

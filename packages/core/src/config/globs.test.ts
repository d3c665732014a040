import { posix } from "node:path";
import * as fc from "fast-check";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { folder } from "../../test/folder.ts";
import { globFiles, pathMatcher, toolLookup, toolMatcher } from "./globs.ts";

/** How the first release read `write.allow` and `write.deny`. */
const firstWrite = (globs, nocase) =>
  picomatch(
    globs.flatMap((glob) => {
      const bare = glob.replace(/^\.?\/(?=.)|(?<=.)\/$/g, "");
      return [bare, bare.replace(/[()]/g, "\\$&")].flatMap((form) => [form, `${form}/**`]);
    }),
    { dot: true, nonegate: true, nocase },
  );

/** How it read the lists of phases. */
function firstPhase(globs) {
  const anyOf = (list) =>
    picomatch(
      list
        .map((glob) => glob.replace(/^\.?\//, "").replace(/\/$/, "") || "**")
        .map((glob) => glob.replace(/[()]/g, "\\$&"))
        .flatMap((glob) => (posix.basename(glob).includes("*") ? [glob] : [glob, `${glob}/**`])),
      { dot: true, nonegate: true, noextglob: true },
    );
  const takes = anyOf(globs.filter((glob) => !glob.startsWith("!")));
  const drops = anyOf(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => takes(path) && !drops(path);
}

const NAMES = ["a", "A", "b", "a.ts", ".a", "(a)", "[a]"];
const WILD = ["*", "**", "*.ts", "a*", "?", "{a,b}", "@(a|b)", "(a|b)", "!(a)", "."];
const below = (paths) => paths.flatMap((path) => NAMES.map((name) => `${path}/${name}`));
const PATHS = [...NAMES, ...below(NAMES), ...below(below(NAMES))];
const anyGlob = fc
  .tuple(
    fc.constantFrom("", "", "", "./", "/", "!", "!./"),
    fc.array(fc.constantFrom(...NAMES, ...WILD), { maxLength: 3 }),
    fc.constantFrom("", "", "/"),
  )
  .map(([start, parts, end]) => start + parts.join("/") + end)
  .filter((glob) => !/^!?$|\/\//.test(glob));

/** `breach` makes a test for paths that must not exist. */
function never(breach) {
  const lists = fc.array(anyGlob, { minLength: 1, maxLength: 3 });
  const holds = (globs) => expect(PATHS.find(breach(globs))).toBeUndefined();
  fc.assert(
    fc.property(lists, (globs) => void holds(globs)),
    { numRuns: 500, seed: 1 },
  );
}

test("no list allows more than it did in the first release", () =>
  never((globs) => {
    const now = pathMatcher(globs, "allow");
    const [write, scope] = [firstWrite(globs, false), firstPhase(globs)];
    return (path) => now(path) && !(write(path) && scope(path));
  }));

test("no list denies less than it did, apart from what its own `!` takes out", () =>
  never((globs) => {
    const now = pathMatcher(globs, "deny");
    const [write, scope] = [firstWrite(globs, true), firstPhase(globs)];
    const stays = firstPhase(["**", ...globs]);
    return (path) => !now(path) && (scope(path) || (write(path) && stays(path)));
  }));

test("other lists match what they did, so that approvals in a lock file stand", () =>
  never((globs) => {
    const [now, was] = [pathMatcher(globs), firstPhase(globs)];
    return (path) => now(path) !== was(path);
  }));

test.each([
  [["src", "!src/vendor"], "allow", ["src/a.ts", "src/deep/a.ts"], ["src/vendor/a.ts", "a.ts"]],
  [["!src/vendor/*", "src"], "allow", ["src/a.ts"], ["src/vendor/x/a.ts", "src/Vendor/a.ts"]],
  [["lib/*"], "allow", ["lib/a"], ["lib/b/c", "LIB/a"]],
  [["lib/*", "!lib/open"], "deny", ["lib/b/c", "LIB/a", "lib/OPEN"], ["lib/open/a", "a"]],
  [["PLAN.md", "docs/spec/**"], undefined, ["PLAN.md", "docs/spec/a/b"], ["a/PLAN.md"]],
])("%j as %s", (globs, list, yes, no) => {
  expect([...yes, ...no].filter(pathMatcher(globs, list))).toEqual(yes);
});

test("files on disk are found by the same rules", async () => {
  const names = ["out/a.xml", "out/old/b.xml", "app/(shop)/c.xml", "top/d.xml", "top/deep/e.xml"];
  const { root } = folder(Object.fromEntries(names.map((name) => [name, ""])));
  const found = await globFiles(["out", "!out/old", "app/(shop)/*.xml", "top/*"], root);
  expect(found.sort()).toEqual(["app/(shop)/c.xml", "out/a.xml", "top/d.xml"]);
});

test("`!` takes tools out of a list and of a map", () => {
  const tools = ["db_read", "db_drop", "other"];
  expect(tools.filter(toolMatcher(["db_*", "!*_drop"]))).toEqual(["db_read"]);
  expect(tools.filter(toolMatcher(["!*_drop"]))).toEqual([]);
  const lookup = toolLookup({ "db_*": false, "!db_drop": false, "*": 5 });
  expect(tools.map(lookup)).toEqual([false, undefined, 5]);
});

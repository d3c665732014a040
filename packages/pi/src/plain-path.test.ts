import { expect, test } from "vitest";
import { plainPath } from "./plain-path.ts";

test.each([
  ["@lib/a.ts", "linux", "./@lib/a.ts"],
  ["/c/work/a.ts", "linux", "/c/work/a.ts"],
  ["/c/work/a.ts", "win32", "c:/work/a.ts"],
  ["/mnt/D", "win32", "D:/"],
  ["/cygdrive/c/a.ts", "win32", "c:/a.ts"],
  ["/code/a.ts", "win32", "/code/a.ts"],
])("%s on %s is %s", (path, platform, plain) => {
  expect(plainPath(path, platform)).toBe(plain);
});

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";

/** Prints each module that importing the argument loads. */
const TRACE = `require("node:module").registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });
import(process.argv[1]);`;

// Each file costs a host's start a millisecond or more, and one stray import can bring a hundred.
test.for(["opencode", "pi"])("the %s adapter loads few files as its host starts", (adapter) => {
  const entry = pathToFileURL(join(import.meta.dirname, "../packages", adapter, "dist/index.js"));
  const loaded = execFileSync(process.execPath, ["--eval", TRACE, entry.href], {
    encoding: "utf8",
  });
  const files = loaded.split("\n").filter((url) => url.startsWith("file:"));
  expect(files).toContain(entry.href);
  expect(files.length, files.join("\n")).toBeLessThanOrEqual(15);
});

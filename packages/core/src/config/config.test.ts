import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../base/user-error.ts";
import { DEFAULTS } from "./defaults.ts";
import { parseConfig } from "./parse.ts";

const parse = (source: string, options = {}) => parseConfig(source, "c.json", options);

test.each(["{}", "", "// nothing yet\r\n"])(
  "%j gives the defaults that need no schema",
  (source) => {
    expect(parse(source)).toEqual(DEFAULTS);
  },
);

test("the plugin's options win, and their faults are named as theirs", () => {
  expect(parse('{"shell":"strict","allowTools":["a"]}', { shell: "screened" })).toMatchObject({
    shell: "screened",
    allowTools: ["a"],
  });
  expect(() => parse("{}", { shell: "open" })).toThrow(
    'plugin options: "shell" is "open". Use "strict" or "screened".',
  );
});

test.each([
  ['{"tasks":{"a":{"run":"npm test"}}}', '"tasks.a.run" must be a program and its arguments'],
  [
    '{"markers":[{"directry":"a"}]}',
    '"markers[0].directry" is not a setting. Rename or remove it. Did you mean "directory"?',
  ],
  ['{"markers":[{"directory":"a/../.."}]}', "must be a relative path inside the project"],
  ['{"verify":["build"]}', '"verify" names "build", which is not in "tasks"'],
  ['{\n"shell":"strict",\n"shell":"screened"}', 'c.json:3:1: "shell" is set twice'],
  ["[]", "must hold one JSON object"],
  ["[".repeat(100_000), "nested too deeply"],
  [" ".repeat(300_000), "larger than 256 KiB"],
])("a fault is named with its key and fix (%#)", (source, message) => {
  expect(() => parse(source)).toThrow(message);
});

test("any JSON gives a config or a message for the user", () => {
  const keys = fc.constantFrom(...Object.keys(DEFAULTS), "__proto__", "constructor");
  fc.assert(
    fc.property(
      fc.oneof(
        fc.dictionary(keys, fc.jsonValue()).map((value) => JSON.stringify(value)),
        fc.string(),
      ),
      (source) => {
        try {
          expect(["strict", "screened"]).toContain(parse(source).shell);
        } catch (error) {
          expect(UserError.is(error) && error.message).toMatch(/^c\.json/);
        }
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

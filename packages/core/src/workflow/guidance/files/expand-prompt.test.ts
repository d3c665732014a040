// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the syntax of prompt files.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseTags, splitLines } from "../../../history/tags.ts";
import { expandPrompt } from "./expand-prompt.ts";

const expand = (body, args, more = {}) =>
  expandPrompt({ body, file: "p.prompt.md" }, { args, workspaceFolder: "/w", ...more });

test.each([
  ["${input:a} ${input:b:hint}", 'B="x y" a=1', "1 x y"],
  ["${input:a} ${input:b}", "a=1 the rest", "1 the rest"],
  ["${input:a|low} ${input:b|low}", "b=high", "low high"],
  ["${file} in ${workspaceFolder}", "src/a.ts", "src/a.ts in /w"],
  ["${selection} ${{ x }} ${HOME}", "see x=1", "${selection} ${{ x }} ${HOME}\n\nsee x=1"],
  ["${input:a} ${input:b}", "a=${input:b} b='$& !`id` ${file}'", "${input:b} $& !`id` ${file}"],
  ["<!--${input:a}-->", "ephemeral", "\\<!--ephemeral-->"],
  ["Go.", "<!--DISCARD_BLOCK:x-->", "Go.\n\n\\<!--DISCARD_BLOCK:x-->"],
])("%s with %s", (body, args, text) => {
  expect(expand(body, args)).toEqual({ text });
});

test("a hint is no default: missing inputs come back", () => {
  const body = "${input:a} ${input:a:say} ${file}";
  expect(expand(body, "")).toEqual({
    missing: [
      { name: "a", hint: "say" },
      { name: "file", hint: undefined },
    ],
  });
  expect(expand(body, "1", { file: "f" })).toEqual({ text: "1 1 f" });
  expect(expand(body, "a=2 file=g", { file: "f" })).toEqual({ text: "2 2 g" });
});

test("an argument cannot end a fence to bring an example tag to life", () => {
  expect(() => expand("```\n${input:a}\n<!--ephemeral-->\n```", "```")).toThrow("code fence");
});

test("no values change a prompt's tags", () => {
  const body = "<!--BLOCK_ID:x-->\n${input:a}${input:b}<!--ephemeral-->\n<!--/BLOCK_ID:x-->";
  const pieces = [
    "<!--",
    "-->",
    "ephemeral",
    "DISCARD_BLOCK:x",
    "<!--/BLOCK_ID:x-->",
    "\n",
    "\r",
    "\uFEFF",
  ];
  const value = fc.array(fc.constantFrom(...pieces)).map((list) => list.join(""));
  const property = fc.property(value, value, value, (a, b, args) => {
    const tags = parseTags(splitLines(expand(body, `a='${a}' b='${b}' ${args}`).text));
    expect(tags).toMatchObject({ blocks: [{ name: "x" }], discards: [], ephemeral: false });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

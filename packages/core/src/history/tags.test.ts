import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withoutBlocks } from "../context/blocks/instructions.ts";
import { parseTags, splitLines } from "./tags.ts";

const parse = (...lines: string[]) => parseTags(splitLines(lines.join("\n")));
const [open, close] = [
  (name: string) => `<!--BLOCK_ID:${name}-->`,
  (name: string) => `<!--/BLOCK_ID:${name}-->`,
];

test.each([
  ["<!-- BLOCK_ID: x -->", open("x")],
  ["<!--/block_id:X-->", close("x")],
  [`  ${open("x")}`, open("x")],
  ["<!-- DISCARD-BLOCK x -->", "<!--DISCARD_BLOCK:x-->"],
  ["<!-- Ephemeral -->", "<!--ephemeral-->"],
  ["<!--BLOCK_ID:two words-->", undefined],
])("%s is a near miss", (line, fix) => {
  const { problems, blocks, discards, ephemeral } = parse("text", line);
  expect(problems.map((problem) => [problem.code, problem.line, problem.fix])).toEqual([
    ["near-miss", 1, fix],
  ]);
  expect([blocks, discards, ephemeral]).toEqual([[], [], false]);
});

test.each([
  [[open("a"), open("b"), close("b")], ["unclosed"], ["b"]],
  [[close("a")], ["stray-end"], []],
  [[open("a"), open("b"), close("b"), close("a"), open("c"), close("c")], ["nested"], ["c"]],
  [[open("a"), close("a"), open("a"), close("a")], ["duplicate"], []],
  [["<!-- ephemeral storage is wiped -->", `See ${open("a")}`], [], []],
  [["````", "```", open("a"), "```", "````", "~~~", close("a"), "~~~"], [], []],
  [["- ```md", `  ${open("a")}`, "  ```", "``` not a `fence`", open("b"), close("b")], [], ["b"]],
])("%j has the problems %j and the blocks %j", (lines, codes, names) => {
  const { problems, blocks } = parse(...lines);
  expect([problems.map(({ code }) => code), blocks.map(({ name }) => name)]).toEqual([
    codes,
    names,
  ]);
});

const document = fc.array(
  fc.constantFrom(
    open("a"),
    close("a"),
    open("b"),
    close("b"),
    "<!--ephemeral-->",
    "<!-- BLOCK_ID: a -->",
    "```",
    "~~~",
    "text",
    "é",
  ),
  { maxLength: 14 },
);

test("line endings, a BOM and trailing blanks make no difference", () => {
  fc.assert(
    fc.property(document, fc.constantFrom("\r\n", "\r", " \t\n"), (lines, ending) => {
      expect(parseTags(splitLines(`\uFEFF${lines.join(ending)}`))).toEqual(parse(...lines));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("hiding a block removes its lines and nothing else", () => {
  fc.assert(
    fc.property(document, (lines) => {
      const text = lines.map((line) => `${line}\n`);
      const block = parse(...lines).blocks.find(({ name }) => name === "a");
      const kept = text.filter((_, at) => !block || at < block.open || at > block.close);
      expect(withoutBlocks(text.join(""), new Set(["a"]))).toBe(kept.join(""));
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test("any text splits into lines that join back", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("a", "\r", "\n", "\u2028", "😀") }), (text) => {
      expect(splitLines(text).join("")).toBe(text);
    }),
    { seed: 3 },
  );
});

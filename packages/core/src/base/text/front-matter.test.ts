import { expect, test } from "vitest";
import { splitFrontMatter, withoutFrontMatter } from "./front-matter.ts";

test.each([
  ["---\na: b\n---\nText\n---\nMore", "a: b\n", "Text\n---\nMore"],
  ["\uFEFF--- \r\na: b --- c\r\n--- \r\nText\r\n", "a: b --- c\r\n", "Text"],
  ["---yaml\na: b\n----\nText", "a: b\n", "Text"],
  ["---\n---\nText\n---", "", "Text\n---"],
  ["---\nnever closed", undefined, "---\nnever closed"],
  ["----\na\n---\nText", undefined, "----\na\n---\nText"],
  ["\n---\na: b\n---\nText", undefined, "Text"],
  ["````skill\r\n<!-- note -->\r\n---\r\na: b\r\n---\r\nText\r\n````\r\n", undefined, "Text"],
])("%j", (text, yaml, body) => {
  expect([splitFrontMatter(text)?.yaml, withoutFrontMatter(text)]).toEqual([yaml, body]);
});

import * as fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, it } from "vitest";
import { addToList, removeValue, setValue } from "./json-file.ts";

const gap = fc.constantFrom("", " ", "\n\t", "\r\n  ", " /* a, b] */ ", " // c, d}\n");
const layout = fc.record({
  items: fc.array(fc.oneof(fc.string(), fc.tuple(fc.string(), fc.constant({}))), { maxLength: 3 }),
  gaps: fc.array(gap, { minLength: 12, maxLength: 12 }),
  trailing: fc.boolean(),
  bom: fc.constantFrom("", "\uFEFF"),
});

function write({ items, gaps, trailing, bom }) {
  const rest = [...gaps];
  const spaced = (text) => `${rest.pop()}${text}${rest.pop()}`;
  const members = items.map((item) => spaced(JSON.stringify(item))).join(",");
  const list = `[${members}${trailing && members ? "," : ""}${rest.pop()}]`;
  return bom + spaced(`{${spaced(`"list": ${list}`)}${trailing ? "," : ""}}`);
}

const comments = (text) => text.match(/\/\* a, b] \*\/|\/\/ c, d}/g);

it("changes only the value, whatever the layout", () => {
  const property = fc.property(layout, fc.nat(2), (given, index) => {
    const { items, trailing, bom } = given;
    const text = write(given);
    for (const [edited, expected] of [
      [addToList(text, ["list"], { a: [1] }), { list: [...items, { a: [1] }] }],
      [setValue(text, ["other"], [1]), { list: items, other: [1] }],
      [removeValue(text, ["list", index]), { list: items.toSpliced(index, 1) }],
      [removeValue(setValue(text, ["other"], 1), ["other"]), { list: items }],
      [addToList(text, ["a", "b"], 1), { list: items, a: { b: [1] } }],
    ]) {
      const errors = [];
      expect(parse(edited.slice(bom.length), errors, { allowTrailingComma: trailing })).toEqual(
        expected,
      );
      expect([errors, comments(edited), edited.startsWith(bom)]).toEqual([
        [],
        comments(text),
        true,
      ]);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

it("follows the file's indent and line ends, and leaves a comment with its line", () => {
  expect(addToList('{\r\n\t"model": "m" // mine\r\n}\r\n', ["plugin"], "./p")).toBe(
    '{\r\n\t"model": "m", // mine\r\n\t"plugin": ["./p"]\r\n}\r\n',
  );
});

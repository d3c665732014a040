import { expect, it } from "vitest";
import { addToList, setValue } from "./json-file.ts";
import { placesOf, removeAll } from "./remove-json.ts";

const ENTRY = { append: ["plugin"], value: "./p" };
const HOOK = { append: ["hooks", "Start"], value: { run: ["a"] } };
const FLAG = { set: ["enabled", "p"], value: true };

it.each([
  "{}\n",
  '{"a":1}',
  '{ "a": 1, }',
  '{ "plugin": ["x"], "enabled": { "q": true } }',
  '{\n  "plugin": [],\n  "a": 1\n}\n',
  '{\n  "a": 1,\n  "plugin": []\n}\n',
  '{\n  "plugin": [\n    "x", // why\n  ],\n}\n',
  '{\n  "plugin": [\n    // "x"\n  ]\n}\n',
  '\uFEFF// top\r\n{\r\n\t"hooks": { "Start": [{ "run": ["b"] }] } /* c */ // d\r\n}\r\n',
  "{\n  // nothing yet\n}\n",
])("gives back %j", (text) => {
  let grown = addToList(text, ENTRY.append, ENTRY.value);
  grown = setValue(addToList(grown, HOOK.append, HOOK.value), FLAG.set, FLAG.value);
  const places = [ENTRY, ENTRY, HOOK, FLAG].flatMap((edit) => placesOf(grown, edit));
  expect(removeAll(grown, places)).toBe(text);
});

it.each([
  ['{ "plugin": ["./p", "x", "./p", "y"] }', '{ "plugin": ["x", "y"] }'],
  ['{ "plugin": [\n  "./p",\n  "x"\n] }', '{ "plugin": [\n  "x"\n] }'],
  ['{ "plugin": [ // mine\n "./p"] }', '{ "plugin": [ // mine\n ] }'],
  ['{ "plugin": ["./p"], "a": 1 }', '{ "a": 1 }'],
])("keeps what the user has since put around the entry in %j", (text, rest) => {
  expect(removeAll(text, placesOf(text, ENTRY))).toBe(rest);
});

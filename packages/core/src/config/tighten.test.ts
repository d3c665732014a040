import { expect, test } from "vitest";
import { configSchema } from "./schema.ts";
import { loosens, onlyTightens, tighten } from "./tighten.ts";

const allowing = (...allowCommands: string[]) => configSchema.parse({ allowCommands });

test.each([
  [[], ["git add"]],
  [["git add"], ["git"]],
  [["git add"], ["git add-all"]],
])("going from the commands %j to %j waits for the user", (from, to) => {
  const [before, after] = [allowing(...from), allowing(...to)];
  expect(loosens(before, after)).toBe(true);
  expect(onlyTightens(before, after)).toBe(false);
  for (const { allowCommands } of [tighten(before, after), tighten(after, before)])
    expect(from).toEqual(expect.arrayContaining(allowCommands));
});

test("fewer or longer command prefixes apply at once", () => {
  const [before, after] = [allowing("git", "npm install"), allowing(" git\t add\r")];
  expect(onlyTightens(before, after)).toBe(true);
  expect(tighten(before, after).allowCommands).toEqual(["git add"]);
});

test.each(["", "git *", "a; b", "CI=1 npm", "-x", "echo $A", 'git "add"'])(
  "%j is no command prefix",
  (entry) => expect(() => allowing(entry)).toThrow(/must/),
);

import { expect, test } from "vitest";
import { folder } from "../../../test/folder.ts";
import { treeStamp } from "./tree-stamp.ts";

test("outside a repository, an edit changes the stamp and an install does not", async () => {
  const { root, write } = folder({ "src/a.ts": "one" });
  const before = await treeStamp(root);
  write({ "node_modules/a/index.js": "" });
  expect(await treeStamp(root)).toBe(before);
  write({ "src/a.ts": "three" });
  expect(await treeStamp(root)).not.toBe(before);
});

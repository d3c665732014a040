import { expect, test } from "vitest";
import { dialect } from "../../test/conversation.ts";
import type { Item } from "../contract/item.ts";
import { Ledger } from "./ledger.ts";

const result: Item = { kind: "result", id: "a", text: "Read", failed: false };
const attached: Item = { kind: "injected", text: "Text" };

test.each<[string, Item, Item]>([
  ["a result loses its image", { ...result, media: [{ mime: "image/png", data: "AA" }] }, result],
  ["a result turns out to have failed", result, { ...result, failed: true }],
  ["an attachment gets its path", attached, { ...attached, path: "/p/a.ts" }],
])("a ledger in use agrees with a new one after %s", (_name, before, after) => {
  const inUse = new Ledger(dialect, "/p");
  inUse.update([before]);
  expect(inUse.update([after])).toEqual(new Ledger(dialect, "/p").update([after]));
});

import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../fixtures/project.js";

test.each([
  ["typescript", "a.ts(2,7): error TS2339: Property 'withStateIs' does not exist on type 'Order'."],
  [
    "typescript",
    "\u001b[91merror\u001b[0m Property 'withStateIs' does not exist on type 'typeof Order'.",
  ],
  ["typescript", "TypeError: Order.withStateIs is not a function"],
  ["java", "  symbol:   method withStateIs(int)\r\n  location: variable order of type Order\r\n"],
  ["java", "[ERROR]   symbol:   method withStateIs()\n[ERROR]   location: class com.shop.Order"],
  ["java", "java.lang.NoSuchMethodError: 'void com.shop.Order.withStateIs(int)'"],
  [
    "rust",
    "error[E0599]: no method named `with_state_is` found for struct `shop_client::Order<T>` in the current scope",
  ],
  ["rust", "error[E0609]: no field `with_state_is` on type `&Order<u8>`"],
  ["go", "o.WithStateIs undefined (type *shop.Order has no field or method WithStateIs)"],
  ["python", "AttributeError: 'Order' object has no attribute 'with_state_is'"],
  ["python", "AttributeError: type object 'Order' has no attribute 'with_state_is'"],
  ["python", 'a.py:3: error: "Order" has no attribute "with_state_is"  [attr-defined]'],
  [
    "csharp",
    "error CS1061: 'Order' does not contain a definition for 'WithStateIs' and no accessible",
  ],
  ["swift", "error: value of type 'Order' has no member 'withStateIs'"],
])("%s: %s", async (fixture, message) => {
  const { assist, libraries } = project(fixture);
  expect(await assist.repair(message, libraries)).toMatch(
    /^Nearest to with_?state_?is in Order \(more: assist Order\):\n {2}.*with_?status_?is\(/i,
  );
});

test.each([
  "Property 'withStateIs' does not exist on type 'Invoice'.",
  "Property 'withStateIs' does not exist on type 'Order[]'.",
  "TypeError: order.withStateIs is not a function",
  "AttributeError: 'Order' object has no attribute 'with_state_is'",
])("says nothing of another type: %s", async (message) => {
  const { assist, libraries } = project("typescript");
  expect(await assist.repair(message, libraries)).toBeUndefined();
});

test("indexes nothing for output without such a message", async () => {
  const { assist, libraries, options } = project("typescript");
  expect(await assist.repair("3 tests failed", libraries)).toBeUndefined();
  expect(existsSync(options.cacheDirectory)).toBe(false);
});

test("stays within the limit for many messages", async () => {
  const { assist, libraries } = project("typescript");
  const output = Array.from(
    { length: 200 },
    (_, at) => `Property 'x${at}' does not exist on type 'Order'.`,
  );
  expect(Buffer.byteLength(await assist.repair(output.join("\n"), libraries))).toBeLessThanOrEqual(
    2000,
  );
});

import {
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { project } from "./fixtures/project.js";
import { Assist } from "./index.ts";
import { readOutline } from "./outline/read-outline.ts";

vi.mock("./outline/read-outline.ts", { spy: true });

const order = (method) => `export class Order { ${method}(): void {} }`;
const cacheFile = ({ cacheDirectory }) => join(cacheDirectory, readdirSync(cacheDirectory)[0]);

test("follows regeneration, even at the same size and modification time", async () => {
  const { ask, assist, libraries, write, directory } = project({ "order.ts": order("pay") });
  const file = join(directory, "order.ts");
  utimesSync(file, 1, 1);
  expect(await ask("Order")).toContain("Members: pay");
  const before = assist.revision(libraries);
  expect(assist.revision(libraries)).toBe(before);

  await setTimeout(30);
  write("order.ts", order("buy"));
  utimesSync(file, 1, 1);
  expect(assist.revision(libraries)).not.toBe(before);
  expect(await ask("Order")).toContain("Members: buy");
  rmSync(directory, { recursive: true });
  expect(await ask("Order")).toMatch(/^MISSING_ASSIST/);
});

test("a character outside the basic plane parses wherever it falls in a long file", async () => {
  const table = `pub const TABLE: &[char] = &[\n${"'\u{10028}', ".repeat(5000)}\n];\n`;
  const files = [0, 1].map((shift) => [`t${shift}.rs`, " ".repeat(shift) + table]);
  expect(await project(Object.fromEntries(files)).ask()).not.toContain("does not parse");
});

test("a later run parses only what changed", async () => {
  const { ask, options, libraries, write } = project({ "order.ts": order("pay"), "b.ts": "" });
  await setTimeout(120);
  await ask();
  write("b.ts", "export class Basket {}");
  readOutline.mockClear();
  expect(await new Assist(options).answer(undefined, libraries)).toContain("Order, Basket");
  expect(readOutline.mock.calls.map(([, , file]) => file)).toEqual(["b.ts"]);
  if (process.platform !== "win32") expect(statSync(cacheFile(options)).mode & 0o077).toBe(0);
});

test.each([
  ["altered", (text) => text.replaceAll("pay", "owe")],
  ["cut short", (text) => text.slice(0, -20)],
  ["of another version", (text) => `9${text}`],
])("rebuilds a cache that is %s", async (_, damage) => {
  const { ask, options, libraries } = project({ "order.ts": order("pay") });
  await setTimeout(120);
  const answer = await ask("Order");
  const intact = readFileSync(cacheFile(options), "utf8");
  writeFileSync(cacheFile(options), damage(intact));
  expect(await new Assist(options).answer("Order", libraries)).toBe(answer);
  expect(readFileSync(cacheFile(options), "utf8")).toBe(intact);
});

test("answers when the cache cannot be written", async () => {
  const { ask, options } = project({ "order.ts": order("pay") });
  writeFileSync(options.cacheDirectory, "");
  expect(await ask("Order")).toContain("Members: pay");
});

test("skips and names what does not parse or nests too deep", async () => {
  const { ask } = project({
    "order.ts": order("pay"),
    "broken.ts": "export class Broken {\n  open( {\n  secret = 1;\n",
    "wide.java": `public class Wide { public int ${Array.from({ length: 500 }, (_, at) => `a${at}`)}; }`,
    "deep.ts": "export namespace A {".repeat(100) + "}".repeat(100),
  });
  expect(await ask()).toMatch(
    /Types: Order\nSkipped lib\/broken.ts \(line \d does not parse\)\nSkipped lib\/deep.ts \(nests deeper/,
  );
  expect(await ask()).toContain("lib/wide.java (declares too many names");
  expect(await ask("Broken")).toMatch(/^MISSING_ASSIST.*lib\/broken.ts/s);
});

test.skipIf(process.platform === "win32")("follows no link out of the library", async () => {
  const { ask, root, directory } = project({
    "order.ts": `${order("pay")} export * from "../outside.ts";`,
  });
  writeFileSync(join(root, "outside.ts"), "export class Outside {}");
  symlinkSync(join(root, "outside.ts"), join(directory, "file.ts"));
  symlinkSync(root, join(directory, "folder"));
  expect(await ask()).toContain("Types: Order\n");
});

test("inherits across libraries, and ends on cycles", async () => {
  const { assist, directory } = project({
    "runtime/base.ts":
      'import { Order } from "../model/order.ts"; export * from "../model/order.ts"; export class Base extends Order { save(): void {} }',
    "model/order.ts":
      'import { Base } from "../runtime/base.ts"; export * from "../runtime/base.ts"; export class Order extends Base {}',
  });
  const libraries = ["model", "runtime"].map((name) => ({
    directory: join(directory, name),
    name: `lib/${name}`,
  }));
  expect(await assist.answer("Order", libraries)).toContain("From Base: save");
});

test.each([
  ["typescript", "order.ts"],
  ["java", "shop/Order.java"],
  ["rust", "src/order.rs"],
  ["go", "order.go"],
  ["python", "shop/order.py"],
  ["csharp", "Order.cs"],
])("a half-written %s file shows no value", async (fixture, path) => {
  const { ask, write, directory } = project(fixture);
  const source = readFileSync(join(directory, path), "utf8");
  const leaksNothing = fc.asyncProperty(fc.nat(source.length), async (length) => {
    write(path, source.slice(0, length));
    for (const symbol of ["Order", "Order.status", "Order.constructor"])
      expect(await ask(symbol)).not.toContain("HIDDEN");
  });
  await fc.assert(leaksNothing, { seed: 1, numRuns: 60 });
});

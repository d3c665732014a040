import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { project } from "../fixtures/project.js";

const filesIn = (directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

// The fixtures spell "hidden" in every body, value, private name and later paragraph.
describe.each([
  [
    "typescript",
    'import { Order } from "./lib/index.js";',
    'constructor(readonly total: number, private key = "…")',
    "withStatusIs(status: Status[], all: boolean): Order",
    "save(): Promise<this>",
  ],
  [
    "java",
    "import com.shop.Order;",
    "public Order(int total)",
    "public Order withStatusIs(Status status) throws IllegalStateException",
    "public Id save()",
  ],
  [
    "rust",
    "use shop_client::Order;",
    "pub fn new(total: T) -> Self",
    "pub fn with_status_is(self, status: Status) -> Self where T: Send",
    "fn save(&self) -> bool",
  ],
  [
    "go",
    'import "example.com/shop"',
    "func NewOrder(total int) (*Order, error)",
    "func (o *Order) WithStatusIs(status Status) *Order",
    "func (e Entity) Save() error",
  ],
  [
    "python",
    "from shop import Order",
    "def __init__(self, total: int, key: str = ..., other=...)",
    'async def with_status_is(self, status: str) -> "Order"',
    "def save(self) -> bool",
  ],
  [
    "csharp",
    "using Shop.Client;",
    'public Order(int total, string key = "…")',
    "public Order WithStatusIs(Status status)",
    "public TId Save()",
  ],
  [
    "swift",
    "import Shop",
    'public init(total: Int, key: String = "…")',
    "func withStatusIs(_ status: Status) -> Order",
    "open func save() throws -> Bool",
  ],
  [
    "kotlin",
    "import com.shop.Order\n",
    'constructor(val total: Int, key: String = "…", retries: Int = 3)',
    "suspend fun withStatusIs(status: Status = Status.open): Order",
    "fun save(): Boolean",
  ],
  [
    "dart",
    "import 'package:shop/shop.dart';",
    'Order(this.total, {String key = "…", int retries = 3})',
    "Order withStatusIs([Status status = Status.open])",
    "Future<bool> save()",
  ],
])("%s", (fixture, importLine, constructs, method, inherited) => {
  test("tells how to import and construct a type", async () => {
    const answer = await project(fixture).ask("Order");
    expect(answer).toContain(`\n${importLine}`);
    expect(answer).toContain("\nAn order in the shop.\n");
    expect(answer).toContain(`Construct:\n  ${constructs}\n`);
    expect(answer).toMatch(/From _?Entity: save/i);
  });

  test("gives signatures by member or field, in any naming style", async () => {
    const { ask } = project(fixture);
    for (const symbol of ["Order.status", "order.WITH_STATUS_IS", "Order::withStatusIs()"]) {
      expect(await ask(symbol)).toContain(`\n${method}\n`);
      expect(await ask(symbol)).toContain("Keeps orders in this status.");
    }
    expect(await ask("Order.withStatusIs.save")).toContain(`${inherited}\n  Stores the entity.`);
  });

  test("answers alike with CRLF and a byte order mark", async () => {
    const [clean, windows] = [project(fixture), project(fixture)];
    for (const file of filesIn(windows.directory))
      writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
    for (const symbol of [undefined, "Order", "Order.status"])
      expect(await windows.ask(symbol)).toBe(await clean.ask(symbol));
  });
});

test.each([
  "typescript",
  "commonjs",
  "java",
  "rust",
  "go",
  "python",
  "csharp",
  "swift",
  "kotlin",
  "dart",
])("%s shows no body, value or private name, whatever is asked", async (fixture) => {
  const { ask, directory } = project(fixture);
  const source = filesIn(directory)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  expect(await ask()).not.toMatch(/Skipped|hidden/i);
  for (const word of new Set(source.match(/\w+/g)))
    for (const symbol of [word, `Order.${word}`, `${word}.*`]) {
      const answer = await ask(symbol);
      if (/hidden/i.test(word)) expect(answer).toMatch(/^MISSING_ASSIST/);
      expect(answer.replace(/^MISSING_ASSIST.*/, "")).not.toMatch(/hidden/i);
    }
});

test.each([
  ["typescript", "Runner", 'import { Runner } from "./lib/index.js"'],
  ["typescript", "Stored", "Also exported as Stored."],
  ["typescript", "open", 'import open from "./lib/order.js"'],
  ["typescript", "Client.Settings", "url: string"],
  ["typescript", "Options", "From Priced: convert"],
  ["typescript", "Order.parse", "function parse(text: string): Order"],
  [
    "commonjs",
    "Cart.add",
    'add(sku, count = "…")\n  Adds an item. @param {string} sku @return {Cart}',
  ],
  ["commonjs", "Register.ring", "ring(cart)"],
  ["java", "Order.Line.sku", "public String sku()"],
  ["rust", "Status", "use shop_client::State;"],
  ["rust", "Id", "pub struct Id(pub u32, _)"],
  ["rust", "Order.id", "In impl<T> crate::entity::Entity for Order<T>:"],
  ["go", "Status", "const Open Status = withheld\n  const Paid Status"],
  ["python", "Client.send", "-> None\n@overload\ndef send(self, order: list[Order]) -> int"],
  ["csharp", "Order.Create", "public static Order Create()"],
  ["swift", "Status", "case sent(at: Int)"],
  ["csharp", "Order.Status", 'public Status Status { get; } = "…"'],
  ["python", "Order.total", "\ntotal: int\n"],
  ["kotlin", "Order.count", "var count: Int = 0; private set"],
  ["kotlin", "Order.label", "fun label() = withheld"],
  ["kotlin", "Order", "companion object: fun create(): Order"],
  ["kotlin", "Status", "enum class Status\nFields:\n  val text: String\n  open\n  paid"],
  [
    "kotlin",
    "Receipt",
    "Construct:\n  public inline fun receipt(block: com.shop.ReceiptKt.Dsl.() ->",
  ],
  ["kotlin", "Receipt.copy", "com.shop.Receipt\n  Needs: import com.shop.copy"],
  ["kotlin", "ReceiptKt.Dsl.total", "public var total: kotlin.Long\n  In cents."],
  ["dart", "Order.note", "$core.String? note = withheld\n  What the buyer wrote."],
  ["dart", "Order.describe", "In extension Describing on Order:\nString describe()"],
  ["dart", "Line", "import 'package:shop/shop.dart';\nclass Line with _$Line"],
  ["dart", "Line.sku", "String get sku"],
  ["dart", "Line.constructor", "const factory Line({ required String sku})\n"],
  ["dart", "Clerk", "import 'package:shop/src/order.dart';"],
  ["dart", "Receipt", "factory Receipt({ $fixnum.Int64? total })"],
  ["dart", "Receipt.save", "Future<bool> save()"],
])("%s: %s", async (fixture, symbol, expected) => {
  expect(await project(fixture).ask(symbol)).toContain(expected);
});

test("reads TypeScript that the grammar lacks", async () => {
  const { ask } = project({
    "filter.ts":
      'export type Filter<in out T> = {\n  equals?: T\n  in?: T[]\n  tags: import("x").Tag[]\n}',
    "all.ts": 'export type * from "./filter.ts"',
    "index.ts": 'import * as Db from "./all.ts"\nexport { Db }',
  });
  expect(await ask("Db.Filter")).toContain('equals?: T\n  in?: T[]\n  tags: import("x").Tag[]');
  expect(await ask("Db")).toContain("Members: Filter");
  expect(await ask()).not.toContain("Skipped");
});

test("follows aliases in namespaces, and the function that makes a class", async () => {
  const { ask } = project({
    "index.d.ts": `declare function tag(text: string): number;
      export namespace Db { export import sql = tag; export { tag as raw }; }
      export {};`,
    "client.ts": `interface Maker { new (url: string): Client }
      function make(): Maker {}
      export function load(): Maker {}
      export interface Client { close(): void }
      export const Client = load();`,
  });
  expect(await ask("Db.sql")).toContain("function tag(text: string): number");
  expect(await ask("Db.raw")).toContain("function tag(text: string): number");
  expect(await ask("Client")).toContain("Construct:\n  new (url: string): Client");
});

test("takes a base from its import, never from a namesake", async () => {
  const { ask } = project({
    "emitter.ts": "export class Emitter { own(): void {} static make(): void {} }",
    "outside.ts": 'import { Emitter } from "events"; export class Socket extends Emitter {}',
    "shape.ts": 'import { Emitter } from "./emitter.js"; export interface Shape extends Emitter {}',
  });
  expect(await ask("Socket.own")).toMatch(/^MISSING_ASSIST.*may come from Emitter/s);
  expect(await ask("Shape.own")).toContain("own(): void");
  expect(await ask("Shape.make")).toMatch(/^MISSING_ASSIST/);
});

test("keeps a base's other overloads in Java, and drops the overridden one", async () => {
  const { ask } = project({
    "Base.java":
      "public class Base { public Base(int a) {} public void put(int old) {} public void put(String text) {} }",
    "Heir.java": "public class Heir extends Base { public void put(int fresh) {} }",
  });
  const answer = await ask("Heir.put");
  expect(answer).toMatch(/put\(int fresh\).*put\(String text\)/s);
  expect(answer).not.toContain("int old");
  expect(await ask("Heir")).not.toContain("Construct");
});

test("shows a private type only if a public signature hands it out", async () => {
  const { ask } = project({
    "a.go":
      "package a\ntype client struct{}\ntype cache struct{}\nfunc New() *client {}\nfunc (c *client) Get() {}\nfunc (c *cache) Put() {}\n",
  });
  expect(await ask("client")).toMatch(/Cannot be imported.*Members: Get/s);
  expect(await ask("cache")).toMatch(/^MISSING_ASSIST/);
});

test("reads C# with a directive inside a declaration", async () => {
  const { ask } = project({
    "a.cs":
      "public class Order\n#if NEW\n : Entity\n#else\n : Old\n#endif\n{\n public void Pay() {}\n}\n",
  });
  expect(await ask("Order")).toMatch(/public class Order : Entity\n.*Pay/s);
});

test("cuts a literal type that looks like a key or holds a password", async () => {
  const { ask } = project({
    "index.d.ts": `export declare const settings: {
      key: "k_${"a1".repeat(12)}"; url: 'db://me:pw@host'; mode: "order.v2.completed" };`,
  });
  expect(await ask("settings")).toContain('key: "…"\n  url: "…"\n  mode: "order.v2.completed"');
});

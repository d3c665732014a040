import * as fc from "fast-check";
import { expect, test } from "vitest";
import { project } from "../fixtures/project.js";
import { groupNames } from "./group-names.ts";
import { page } from "./pages.ts";

const OPERATIONS = [
  "with*Is",
  "with*IsNot",
  "with*In",
  "with*Between",
  "with*GreaterThan",
  "select*",
  "unselect*",
  "groupBy*",
  "orderBy*Ascending",
  "orderBy*Descending",
];
const FIELDS = ["Status", "Total", "Note", "Id", "Version"].flatMap((last) =>
  ["", "Customer", "Billing", "Shipping", "Last", "First", "Gift", "Tax", "Refund", "Store"].map(
    (first) => first + last,
  ),
);
const METHODS = FIELDS.flatMap((field) => OPERATIONS.map((each) => each.replace("*", field)));
const generated = () =>
  project({
    "Request.java": `public class Request {\n${[...METHODS, "execute"].map((name) => `public Request ${name}(String value) { return this; }`).join("\n")}\n}`,
  });

test("fits 500 generated methods in one answer", async () => {
  const answer = await generated().ask("Request");
  expect(answer).not.toContain("Page 1");
  for (const operation of OPERATIONS) expect(answer).toContain(`${operation} (50)`);
  for (const field of FIELDS) expect(answer).toMatch(new RegExp(`stands for: .*\\b${field}\\b`));
  expect(answer).toContain("Other members: execute");
});

test("pages through a long answer and loses nothing", async () => {
  const pages = await generated().pages("Request.*");
  expect(pages.length).toBeGreaterThan(3);
  for (const each of pages) expect(Buffer.byteLength(each)).toBeLessThanOrEqual(2000);
  expect(pages.join("\n").match(/\w+/g)).toEqual(expect.arrayContaining(METHODS));
});

test("a miss repeats the request and gives the nearest names", async () => {
  const { ask } = project("java");
  expect(await ask("Order.withStateIs")).toMatch(
    /^MISSING_ASSIST: Order.withStateIs\nNearest: Order.withStatusIs,/,
  );
  expect(await ask("Ordre.status")).toMatch(/^MISSING_ASSIST: Ordre.status\nNearest: .*Order\b/);
});

test("each candidate of an ambiguous name can be asked for", async () => {
  const { ask } = project({
    "a/Order.java": "package shop; public class Order { public void first() {} }",
    "b/Order.java": "package old.shop; public class Order { public void second() {} }",
    "shop.py": "class Order:\n  def third(self): ...\n",
  });
  const [heading, ...candidates] = (await ask("order")).split("\n");
  expect(heading).toBe("order is ambiguous. Ask for one of these:");
  const answers = await Promise.all(candidates.map((line) => ask(line.split(":")[0])));
  expect(answers.map((each) => /Members: (.*)/.exec(each)?.[1])).toEqual([
    "first",
    "second",
    "third",
  ]);
  expect(await ask("Order.second")).toContain("public void second()");
});

test("any request gets an answer within the limit", async () => {
  const { ask } = generated();
  const piece = fc.oneof(
    fc.constantFrom("Request", ".", "*", "#2", "with", "::", "<", "é".repeat(400), "__proto__"),
    fc.string(),
  );
  const fits = fc.asyncProperty(fc.array(piece), async (pieces) => {
    expect(Buffer.byteLength(await ask(pieces.join("")))).toBeLessThanOrEqual(2000);
  });
  await fc.assert(fits, { seed: 1 });
});

test("pages hold every character of their lines, in order", () => {
  const line = fc
    .tuple(fc.constantFrom("x", "x ", "語", "😀"), fc.nat(1500))
    .map(([unit, count]) => unit.repeat(count));
  const isWhole = fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
    const draft = { heading: "H", lines };
    const count = Number(/Page 1 of (\d+)/.exec(page(draft, "A"))?.[1] ?? 1);
    const pages = Array.from({ length: count }, (_, at) => page(draft, "A", at + 1));
    for (const each of pages) expect(Buffer.byteLength(each)).toBeLessThanOrEqual(2000);
    expect(pages.join("\n").replace(/^H$|^Page .*|\s/gm, "")).toBe(
      lines.join("").replaceAll(" ", ""),
    );
  });
  fc.assert(isWhole, { seed: 1 });
});

test("groups spell exactly the names that they were given", () => {
  const name = fc
    .array(fc.constantFrom("get", "set_", "Id", "By", "URL", "$&", "_", "2"), {
      minLength: 1,
      maxLength: 5,
    })
    .map((each) => each.join(""));
  const isExact = fc.property(fc.uniqueArray(name, { maxLength: 80, size: "max" }), (names) => {
    const { patterns, rest } = groupNames(names);
    const spelt = [...patterns].flatMap(([pattern, subjects]) =>
      subjects.map((each) => pattern.split("*").join(each)),
    );
    expect([...spelt, ...rest].sort()).toEqual(names.toSorted());
  });
  fc.assert(isExact, { seed: 1 });
});

test("a module's name is not taken for a type that resembles it", async () => {
  const { ask } = project({
    "order.ts": "export class Order { lineCount = 1; line = 2 }\nexport class Line { sku = 1 }",
  });
  expect(await ask("order.Line")).toContain("class Line");
  expect(await ask("Order.Line")).toContain("lineCount");
});

test("a typed declaration comes before its namesake in a script", async () => {
  const { ask } = project({
    "index.d.ts": "export class Client { open(): void }",
    "browser.js": "export class Client { stub() {} }",
  });
  expect(await ask("Client")).toContain("Members: open");
  expect(await ask("browser.Client")).toContain("Members: stub");
});

test("points to the .proto where protoc wrote no stubs", async () => {
  const module = { "a_pb2.py": "DESCRIPTOR = pool.AddSerializedFile(b'')\n" };
  expect(await project(module).ask("Order")).toContain(".proto");
  const stubs = { ...module, "a_pb2.pyi": "DESCRIPTOR: FileDescriptor\n" };
  expect(await project(stubs).ask("Order")).not.toContain(".proto");
});

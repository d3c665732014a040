import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { project } from "../fixtures/project.js";

const runProgram = async ([program, ...args], { input }) =>
  spawnSync(program, args, { input, encoding: "utf8" }).stdout;

// Installed in this package, the older compiler would be its `tsc`.
const fromTests = createRequire(new URL("../../../../test/package.json", import.meta.url));

const ALIAS = "export type Order = Db.OrderModel;";
const FILES = {
  "../node_modules/runtime/index.d.ts": `
    export type Select<P extends { scalars: unknown }> = { [K in keyof P["scalars"]]: P["scalars"][K] };
    export type Same<T> = T;
    export type Service<M> = { method: M };
    export class Base { open(): void; protected hiddenHook(): void }`,
  "browser.ts": `import type * as Db from "./models.ts";\n${ALIAS}`,
  "client.ts": `import type * as Db from "./models.ts";\n${ALIAS}\nexport const version = 1;`,
  "models.ts": `import type * as runtime from "runtime";
    export type OrderModel = runtime.Select<$OrderPayload>;
    export type $OrderPayload = {
      objects: { customer: string }
      scalars: runtime.Same<{
        /** In cents. */
        total: number
        lines?: { sku: "a" | "b" }[]
      }>
    }
    export type OrderInput = { total: string };
    export type Either<A, B> = A | B;
    export type CreateArgs = { data: Either<OrderInput, OrderInput> };
    export declare const OrderService: runtime.Service<{
      /** Fetches one order. */
      getOrder: { kind: "unary" },
    }>;`,
  "values.ts": `import { Base } from "runtime";
    const settings = { key: "HIDDEN key", name: "HIDDEN_NAME", pin: -42.42 } as const;
    class Store extends Base { private hiddenField = 1; #hiddenHash = 2; size = 3 }
    export type Settings = Readonly<typeof settings>;
    export type Value = (typeof settings)[keyof typeof settings];
    export type Keyed = Record<Value, number> & Record<"inner", Record<Value, \`x\${Value}\${string}\`>>;
    export type Kept = [Store][0];`,
};

function withCompiler(name) {
  const made = project(FILES);
  const folder = dirname(fromTests.resolve(`${name}/package.json`));
  mkdirSync(join(made.root, "node_modules"), { recursive: true });
  symlinkSync(folder, join(made.root, "node_modules", "typescript"), "junction");
  const run = vi.fn(runProgram);
  return { ...made, run, ask: (symbol) => made.ask(symbol, run) };
}

describe.each(["typescript", "typescript-5"])("with the project's %s", (name) => {
  test("lists the members of a computed type, and follows them", async () => {
    const { ask, run } = withCompiler(name);
    // What the compiler says is kept only once the files are too old to change unseen.
    await setTimeout(120);
    expect(await ask("Order")).toContain('from "./lib/client.js"');
    expect(await ask("Order")).toContain("Fields:\n  total: number\n    In cents.\n  lines?: {");
    run.mockClear();
    expect(await ask("Order.total")).toContain("Order.total in lib\ntotal: number\n  In cents.");
    expect(await ask("Order.customer")).toMatch(/^MISSING_ASSIST.*Nearest: Order\./s);
    expect(await ask("OrderInput.total")).toContain("total: string");
    expect(run).not.toHaveBeenCalled();
    expect(await ask("Order.lines.sku")).toContain('Order.lines.sku in lib\nsku: "a" | "b"');
    expect(await ask("CreateArgs.data.total")).toContain("in lib\ntotal: string");
    expect(await ask("OrderService.getOrder")).toContain('getOrder: { kind: "unary" }');
  });

  test("gives away no string value and no private member", async () => {
    const { ask } = withCompiler(name);
    const answers = [];
    for (const symbol of ["Settings", "Value", "Keyed", "Kept"]) answers.push(await ask(symbol));
    expect(answers[0]).toContain('key: "…"\n  name: "…"\n  pin: number');
    expect(answers[1]).toMatch(/Resolves to: .*"…" \| "…"/);
    expect(answers[2]).toContain("inner: Record<");
    expect(answers[3]).toMatch(/size: number\n {2}open: \(\) => void/);
    expect(answers.join()).not.toMatch(/hidden|42/i);
  });

  test.each(["off", "off/a.ts"])("learns nothing from %s, where Assist is off", async (path) => {
    const { assist, directory, write, run } = withCompiler(name);
    write("off/a.ts", "export type A = { hidden: 1 };");
    write("b.ts", 'import type { A } from "./off/a.ts"; export type B = Partial<A>;');
    const libraries = [{ directory, name: "lib", except: [join(directory, path)] }];
    expect(await assist.answer("B", libraries, run)).not.toContain("hidden");
    expect(run).toHaveBeenCalledTimes(1);
  });
});

test.each([
  ["is not trusted", () => withCompiler("typescript"), undefined],
  ["has no TypeScript", () => project(FILES), runProgram],
  ["has one that fails", () => withCompiler("typescript"), async () => undefined],
])("a project that %s gets the declaration that holds the member", async (_case, make, run) => {
  const { assist, libraries } = make();
  const ask = (symbol) => assist.answer(symbol, libraries, run);
  expect(await ask("Order.total")).toMatch(
    /computed.*within \$OrderPayload.scalars.*\ntotal: number\n {2}In cents\./s,
  );
  expect(await ask("Order.lines.sku")).toContain('\nsku: "a" | "b"');
  expect(await ask("OrderService.getOrder")).toMatch(
    /const OrderService: runtime.Service<.*\ngetOrder: \{ kind: "unary" \}\n {2}Fetches one order\./s,
  );
  expect(await ask("Order")).toContain("Types to ask about: OrderModel, $OrderPayload");
  expect(await ask("CreateArgs.data.total")).toContain("within OrderInput:\ntotal: string");
  expect(await ask("Order.absent")).toMatch(/^MISSING_ASSIST/);
});

import { expect, test } from "vitest";
import { project } from "../fixtures/project.js";

/** The import line for a symbol, where `directory` is the library and files are from the root. */
async function importOf(symbol, directory, files) {
  const { assist, root, write } = project({});
  for (const [path, content] of Object.entries(files))
    write(`../${path}`, typeof content === "string" ? content : JSON.stringify(content));
  const answer = await assist.answer(symbol, [
    { directory: `${root}/${directory}`, name: directory },
  ]);
  return answer.split("\n")[1];
}

const ORDER = "export class Order {}\nexport interface Line {}";
const options = (compilerOptions, rest) => ({ compilerOptions, ...rest });

test.each([
  [{}, '"./src/gen/order.js"; // from the project root'],
  [
    { "tsconfig.json": options({ moduleResolution: "bundler" }) },
    '"./src/gen/order"; // from the project root',
  ],
  [
    { "tsconfig.json": options({ module: "NodeNext", paths: { "@/*": ["./src/*"] } }) },
    '"@/gen/order.js";',
  ],
  [
    { "tsconfig.json": options({ module: "node16", rewriteRelativeImportExtensions: true }) },
    '"./src/gen/order.ts"; // from the project root',
  ],
  [
    {
      "tsconfig.json": '\uFEFF{ // comment\r\n "extends": "./config/base", }',
      "config/base.json": options({ baseUrl: "..", paths: { "~gen/*": ["src/gen/*"] } }),
    },
    '"~gen/order";',
  ],
  [
    {
      "tsconfig.json": { files: [], references: [{ path: "./tsconfig.app.json" }] },
      "tsconfig.app.json": options({ paths: { "@api": ["./src/gen/order.ts"] } }),
    },
    '"@api";',
  ],
  [{ "package.json": { imports: { "#gen/*": "./dist/gen/*.js" } } }, '"#gen/order";'],
])("TypeScript, by path or alias: %j", async (files, expected) => {
  expect(await importOf("Order", "src/gen", { ...files, "src/gen/order.ts": ORDER })).toBe(
    `import { Order } from ${expected}`,
  );
});

test.each([
  [{ exports: { "./*": { types: "./dist/gen/*.d.ts" } } }, "@shop/api/order"],
  [{ exports: "./dist/index.js" }, "@shop/api"],
  [{ main: "src/index.ts" }, "@shop/api"],
  [{ main: "src/other.ts" }, "@shop/api/src/gen/order.js"],
])("TypeScript, by a workspace package's name: %j", async (manifest, specifier) => {
  const files = {
    "pnpm-workspace.yaml": "packages:\r\n  - 'packages/*'\r\n",
    "packages/api/package.json": { name: "@shop/api", ...manifest },
    "packages/api/src/index.ts": 'export * from "./models.js";',
    "packages/api/src/models.ts": 'export { type Line } from "./gen/order.js";',
    "packages/api/src/gen/order.ts": ORDER,
  };
  expect(await importOf("Line", "packages/api/src/gen", files)).toBe(
    `import type { Line } from "${specifier}"; // within packages/api: "./src/gen/order.js"`,
  );
});

test("a generated manifest gives its name only to a package that can be imported by it", async () => {
  const files = {
    "gen/package.json": { name: "client", types: "index.d.ts" },
    "gen/index.d.ts": ORDER,
  };
  expect(await importOf("Order", "gen", files)).toContain('"./gen/index.js"');
  expect(
    await importOf("Order", "gen", { ...files, "package.json": { workspaces: ["gen"] } }),
  ).toBe('import { Order } from "client";');
});

test("a class is not imported through an index that passes on only its type", async () => {
  const files = { "gen/index.ts": 'export type * from "./order.ts";', "gen/order.ts": ORDER };
  expect(await importOf("Order", "gen", files)).toContain('import { Order } from "./gen/order.js"');
  expect(await importOf("Line", "gen", files)).toContain(
    'import type { Line } from "./gen/index.js"',
  );
});

test("a CommonJS project requires a CommonJS library", async () => {
  const files = { "package.json": { name: "app" }, "gen/a.js": "exports.pay = function () {};" };
  expect(await importOf("pay", "gen", files)).toContain('const { pay } = require("./gen/a.js");');
});

test.each([
  ["gen", {}, "gen.shop.order"],
  ["src/acme/gen", {}, "acme.gen.shop.order"],
  ["api/gen", { "api/pyproject.toml": "" }, "gen.shop.order"],
  [
    "gen",
    { "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = [\n  "./gen",\n]' },
    "shop.order",
  ],
  ["gen", { "gen/shop/__init__.py": "" }, "shop.order"],
])("Python in %s: %j", async (directory, files, module) => {
  const all = { ...files, [`${directory}/shop/order.py`]: "class Order: pass" };
  expect(await importOf("Order", directory, all)).toBe(`from ${module} import Order`);
});

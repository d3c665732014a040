// What prepare.js builds. This file must run on Node 20.
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packGrammars } from "./packages/assist/pack-grammars.js";
import { codeSplitting } from "./packages/core/start-chunks.js";

const fromRoot = (path) => join(import.meta.dirname, path);

/** Where the source of `@cleardesk/NAME` or `@cleardesk/core/ENTRY` is. */
function sourceOf(specifier) {
  const [, name, entry] = specifier.split("/");
  const file = name === "core" && entry ? `entries/${entry}` : (entry ?? "index");
  return fromRoot(`packages/${name}/src/${file}.ts`);
}

/** The one package is the adapter of every host, so its `./setup` lists them all. */
const SETUP = "\0setup";

function joinSetups() {
  const files = readdirSync(fromRoot("packages"))
    .map((name) => fromRoot(`packages/${name}/src/setup/index.ts`))
    .filter((file) => existsSync(file));
  const imports = files.map((file, at) => `import hosts${at} from ${JSON.stringify(file)};`);
  return `${imports.join("\n")}\nexport default [${files.map((_, at) => `...hosts${at}`)}];`;
}

const workspace = (inputs) => ({
  name: "workspace",
  resolveId(id, importer) {
    if (id === SETUP || importer === SETUP) return id;
    if (id.startsWith("@cleardesk/")) return sourceOf(id);
    const input = inputs.names.find((name) => `${id}/`.startsWith(`${name}/`));
    if (input) return this.resolve(id, join(inputs.installedIn(input), "package.json"));
    return importer && !id.startsWith(".") && !id.startsWith("\0") ? { id, external: true } : null;
  },
  load: (id) => (id === SETUP ? joinSetups() : null),
  async writeBundle() {
    packGrammars(fromRoot("dist/tree-sitter"), inputs.installedIn("@vscode/tree-sitter-wasm"));
    const { configJsonSchema } = await import(pathToFileURL(fromRoot("dist/schema.js")).href);
    writeFileSync(fromRoot("schema.json"), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
  },
});

const COPYRIGHTS = { "es-toolkit": "Viva Republica, Inc", zod: "Colin McDonnell" };

const notices = ({ moduleIds }) =>
  Object.entries(COPYRIGHTS)
    .filter(([name]) => moduleIds.some((id) => id.split(/[\\/]/).includes(name)))
    .map(
      ([name, owner]) =>
        `/*! Includes part of ${name}, copyright ${owner}, under the MIT licence. */`,
    )
    .join("\n");

const programs = (inputs) => ({
  input: {
    cli: "apps/cli/src/commands/main.ts",
    opencode: "packages/opencode/src/index.ts",
    tui: "packages/opencode/src/tui.ts",
    // Pi lists an extension by its file's name.
    cleardesk: "packages/pi/src/index.ts",
    "claude-code": "packages/claude-code/src/child/main.ts",
    setup: SETUP,
    schema: "packages/core/src/entries/schema.ts",
  },
  platform: "node",
  plugins: [workspace(inputs)],
  logLevel: "warn",
  output: { dir: "dist", cleanDir: true, banner: notices, codeSplitting },
});

/** What an HTML report inlines, as apps/cli/tsdown.config.ts builds it. */
const reportPage = (inputs) => ({
  input: "apps/cli/src/report/page/script.ts",
  resolve: { modules: [join(inputs.installedIn("uplot"), "node_modules")] },
  plugins: {
    name: "styles",
    writeBundle() {
      const chartStyles = inputs.locate("uplot", "/dist/uPlot.min.css");
      copyFileSync(chartStyles, fromRoot("dist/uPlot.min.css"));
      copyFileSync(fromRoot("apps/cli/src/report/page/page.css"), fromRoot("dist/page.css"));
    },
  },
  output: {
    file: "dist/page.iife.js",
    format: "iife",
    minify: true,
    banner: "/*! Includes uPlot, copyright Leon Sorokin, under the MIT licence. */",
  },
});

export const bundles = (inputs) => [programs(inputs), reportPage(inputs)];

// Builds the repository as one package, for an install from a git URL, where npm runs `prepare`
// and knows nothing of the workspace. This file must run on Node 20.
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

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

const workspace = {
  name: "workspace",
  resolveId(id, importer) {
    if (id === SETUP || importer === SETUP) return id;
    if (id.startsWith("@cleardesk/")) return sourceOf(id);
    return importer && !id.startsWith(".") && !id.startsWith("\0") ? { id, external: true } : null;
  },
  load: (id) => (id === SETUP ? joinSetups() : null),
  async writeBundle() {
    const { configJsonSchema } = await import(pathToFileURL(fromRoot("dist/schema.js")).href);
    writeFileSync(fromRoot("schema.json"), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
  },
};

const programs = {
  input: {
    cli: "apps/cli/src/main.ts",
    opencode: "packages/opencode/src/index.ts",
    tui: "packages/opencode/src/tui.ts",
    pi: "packages/pi/src/index.ts",
    setup: SETUP,
    schema: "packages/core/src/entries/schema.ts",
  },
  platform: "node",
  plugins: [workspace],
  logLevel: "warn",
  output: { dir: "dist", cleanDir: true },
};

/** What an HTML report inlines, as apps/cli/tsdown.config.ts builds it. */
const reportPage = {
  input: "apps/cli/src/report/page/script.ts",
  plugins: {
    name: "styles",
    writeBundle() {
      const chartStyles = fileURLToPath(import.meta.resolve("uplot/dist/uPlot.min.css"));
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
};

export default [programs, reportPage];

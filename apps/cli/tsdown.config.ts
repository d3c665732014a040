import { writeFileSync } from "node:fs";
import { configJsonSchema } from "@cleardesk/core/schema";
import { defineConfig } from "tsdown";

export default defineConfig([
  {
    entry: "src/commands/main.ts",
    dts: false,
    fixedExtension: false,
    publint: true,
    hooks: {
      // At the package's root, so that a path or URL to it needs no export map.
      "build:prepare": () =>
        writeFileSync("schema.json", `${JSON.stringify(configJsonSchema(), null, 2)}\n`),
    },
  },
  {
    // What an HTML report inlines.
    entry: { page: "src/report/page/script.ts" },
    platform: "browser",
    format: "iife",
    minify: true,
    dts: false,
    banner: "/*! Includes uPlot, copyright Leon Sorokin, under the MIT licence. */",
    deps: { onlyBundle: ["uplot"] },
    copy: ["src/report/page/page.css", "node_modules/uplot/dist/uPlot.min.css"],
  },
]);

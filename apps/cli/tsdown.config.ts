import { writeFileSync } from "node:fs";
import { configJsonSchema } from "@cleardesk/core/schema";
import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "src/main.ts",
  dts: false,
  fixedExtension: false,
  publint: true,
  hooks: {
    // At the package's root, so that a path or URL to it needs no export map.
    "build:prepare": () =>
      writeFileSync("schema.json", `${JSON.stringify(configJsonSchema(), null, 2)}\n`),
  },
});

import { defineConfig } from "tsdown";

export default defineConfig({
  // `index` is the adapters' front door. Each file in `entries` serves one part of the CLI.
  entry: ["src/index.ts", "src/entries/*.ts"],
  dts: true,
  fixedExtension: false,
  publint: true,
});

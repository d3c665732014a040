import { defineConfig } from "tsdown";
import { codeSplitting } from "./start-chunks.js";

export default defineConfig({
  // `index` is the adapters' front door. Each file in `entries` serves one part of the CLI.
  entry: ["src/index.ts", "src/entries/*.ts"],
  outputOptions: { codeSplitting },
  dts: true,
  fixedExtension: false,
  publint: true,
});

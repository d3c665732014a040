import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/support.ts", "src/transcript.ts", { setup: "src/setup/index.ts" }],
  dts: true,
  fixedExtension: false,
  publint: true,
});

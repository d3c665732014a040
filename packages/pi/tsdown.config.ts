import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/support.ts", "src/transcript.ts"],
  dts: true,
  fixedExtension: false,
  publint: true,
});

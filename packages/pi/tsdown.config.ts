import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/support.ts"],
  dts: true,
  fixedExtension: false,
  publint: true,
});

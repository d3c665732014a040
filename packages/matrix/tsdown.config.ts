import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/declare.ts", "src/command.ts"],
  dts: true,
  fixedExtension: false,
  publint: true,
});

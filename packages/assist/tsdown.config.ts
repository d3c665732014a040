import { defineConfig } from "tsdown";
import { packGrammars } from "./pack-grammars.js";

export default defineConfig({
  dts: true,
  fixedExtension: false,
  publint: true,
  plugins: [{ name: "grammars", writeBundle: () => packGrammars("dist/tree-sitter") }],
});

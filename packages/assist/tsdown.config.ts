import { defineConfig } from "tsdown";

const UPSTREAM = "node_modules/@vscode/tree-sitter-wasm";
const GRAMMARS = ["c-sharp", "go", "java", "python", "rust", "tsx", "typescript"];

export default defineConfig({
  dts: true,
  fixedExtension: false,
  publint: true,
  // Half of that package is grammars that Assist never loads, so it carries copies of the others.
  copy: [
    // The manifest makes Node read the runtime as CommonJS.
    { from: `${UPSTREAM}/{LICENSE,cgmanifest.json,package.json}`, to: "dist/tree-sitter" },
    {
      from: [
        `${UPSTREAM}/wasm/tree-sitter.{js,wasm}`,
        `${UPSTREAM}/wasm/tree-sitter-{${GRAMMARS}}.wasm`,
      ],
      to: "dist/tree-sitter/wasm",
    },
  ],
});

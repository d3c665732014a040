import { defineConfig } from "tsdown";

export default defineConfig({
  dts: true,
  fixedExtension: false,
  publint: true,
  // Three functions are used, of a package that takes 19 MB on disk.
  deps: { onlyBundle: ["es-toolkit"] },
  banner: {
    js: "/*! Includes part of es-toolkit, copyright Viva Republica, Inc, under the MIT licence. */",
  },
});

import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/support.ts", "src/transcript.ts", { setup: "src/setup/index.ts" }],
  deps: { alwaysBundle: ["@cleardesk/matrix/declare"] },
  dts: true,
  fixedExtension: false,
  publint: true,
});

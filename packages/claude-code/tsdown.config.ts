import { defineConfig } from "tsdown";

// The mod is not built: the host loads its source, and so can start from a bare clone.
export default defineConfig({
  entry: ["src/support.ts", { setup: "src/setup/index.ts", "claude-code": "src/child/main.ts" }],
  deps: { alwaysBundle: ["@cleardesk/matrix/declare"] },
  dts: true,
  fixedExtension: false,
  publint: true,
});

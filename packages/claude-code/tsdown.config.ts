import { defineConfig } from "tsdown";

export default defineConfig([
  {
    entry: ["src/support.ts", { setup: "src/setup/index.ts", child: "src/child/main.ts" }],
    deps: { alwaysBundle: ["@cleardesk/matrix/declare"] },
    dts: true,
    fixedExtension: false,
  },
  // The host checks a mod's source text, and follows `$` only within one file.
  { entry: { mod: "src/mod/register.ts" }, platform: "neutral", dts: false, fixedExtension: false },
]);

// Joins the declarations with the last run's receipts. Takes --check or --write.
import { spawnSync } from "node:child_process";

const mode = process.argv[2] ?? "--check";
const receipts = ["opencode-v2", "opencode-v1", "pi"].flatMap((host) => [
  "--receipt",
  `test/conformance/receipts/${host}.json`,
]);
const { status } = spawnSync(
  process.execPath,
  [
    "packages/matrix/bin.js",
    ...["--features", "test/conformance/features.ts", ...receipts],
    ...[mode, "apps/docs/pages/matrix.md", mode, "apps/docs/pages/matrix.json"],
    ...["packages/opencode/dist/support.js", "packages/pi/dist/support.js"],
  ],
  { stdio: "inherit", cwd: new URL("../..", import.meta.url) },
);
process.exitCode = status ?? 1;

// Builds ahead of a script whose own output matters. Turbo's is shown only if the build fails.
import { spawnSync } from "node:child_process";

console.error("Building…");
const { status, stdout, stderr } = spawnSync("turbo run build --output-logs=errors-only", {
  shell: true,
  encoding: "utf8",
});
if (status !== 0) {
  console.error(stdout + stderr);
  process.exitCode = 1;
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withExamples } from "./examples.ts";
import { CHECKOUT, recordWalkThrough } from "./walk-through.ts";

for (const [path, text] of Object.entries(
  withExamples(await recordWalkThrough({ runsDoctor: true })),
))
  writeFileSync(join(CHECKOUT, path), text);

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Each host's scenarios are one short file that runs for minutes, so those must start first. */
class HostsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => Number(!moduleId.includes("/conformance/"));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**"],
    // A host's scenarios spend much of their time waiting, so even two cores can keep three going.
    maxWorkers: Math.max(3, availableParallelism()),
    // Tests start the CLI hundreds of times, and each start would compile it afresh.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/node") },
    sequence: { sequencer: HostsFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

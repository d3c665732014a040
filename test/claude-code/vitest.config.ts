import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/conformance/claude-code*.test.ts", "test/claude-code/*.proof.ts"],
    env: { CLEARDESK_HOSTS: "claude-code" },
    // Each file mostly waits for one host.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

import { defineConfig } from "vitest/config";

// These need the npm registry, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/install/*.proof.ts"],
    reporters: "verbose",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});

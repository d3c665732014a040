// prepare.js uses this file too, so it must run on Node 20.

/**
 * Keeps all that a host loads as it starts in one file. Left alone, the bundler cuts it into twenty,
 * and Node takes longer to find those than to run them.
 */
export const codeSplitting = {
  groups: [
    // The CLI's `--help` needs only this.
    { name: "errors", test: /core[\\/]src[\\/]base[\\/]user-error\.ts$/, priority: 1 },
    { name: "core", test: /core[\\/]src[\\/]index\.ts$/ },
  ],
};

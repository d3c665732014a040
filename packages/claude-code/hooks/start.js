// Starts the mod's child process.
import module from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [root, data] = process.argv.slice(2);

// Claude Code runs a plugin from a folder where it lies, and any other from a copy in its cache.
const isFetched = /[\\/]plugins[\\/]cache[\\/]/.test(root);
const built = isFetched ? await (await import("./build-copy.js")).builtCopy(root, data) : root;

module.enableCompileCache?.();
await import(pathToFileURL(join(built, "dist", "claude-code.js")).href);

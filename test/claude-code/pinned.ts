import { fileURLToPath } from "node:url";

/* Claude Code is proprietary, so it is no dependency of the workspace. `install.ts` puts it here. */

export const VERSION = "2.1.358";
export const FOLDER = fileURLToPath(new URL("../../.cache/claude-code", import.meta.url));

const report = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
const libc = process.platform === "linux" && !report.header.glibcVersionRuntime ? "-musl" : "";
export const PACKAGE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}${libc}`;
export const BINARY = `${FOLDER}/node_modules/${PACKAGE}/claude`;

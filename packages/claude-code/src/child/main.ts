import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bridge } from "./bridge.ts";
import { commandHandlers } from "./commands.ts";
import { compactionHandlers } from "./compaction.ts";
import { Registry } from "./registry.ts";
import { requestHandlers } from "./requests.ts";
import { routeHandlers } from "./routes.ts";
import { serve } from "./server.ts";
import { toolHandlers } from "./tools.ts";
import { turnHandlers } from "./turns.ts";

/* The process that runs core for one Claude Code. It prints the path of its socket when ready. */

/** A socket's whole path may have about 100 bytes. */
const LONGEST_FOLDER = 70;

// Only the user can enter a folder made in this way.
const folder = mkdtempSync(
  join(Buffer.byteLength(tmpdir()) > LONGEST_FOLDER ? "/tmp" : tmpdir(), "cleardesk-"),
);
const socket = join(folder, "socket");
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGTERM", () => process.exit());
// The pipe closes however the host ends.
process.stdin.on("close", () => process.exit()).resume();
if (process.stdin.destroyed) process.exit();

const bridge = new Bridge();
const registry = new Registry(bridge);
serve({
  ...requestHandlers(bridge, registry),
  ...turnHandlers(bridge),
  ...compactionHandlers(bridge),
  ...toolHandlers(bridge, registry),
  ...routeHandlers(bridge),
  ...commandHandlers(bridge, registry),
}).listen(socket, () => console.log(socket));

import { delimiter, join } from "node:path";
import { cleardeskPlugin, startPinnedHost } from "../support/hosts.ts";
import { showLifetimes } from "./lifetimes.ts";
import { showWorkflow } from "./workflow.ts";

// The application builds with this repository's TypeScript compiler.
const tools = join(import.meta.dirname, "..", "..", "node_modules", ".bin");
process.env.PATH = [tools, process.env.PATH].join(delimiter);

await using host = await startPinnedHost("opencode-v2");
const plugin = cleardeskPlugin(host.id);

console.log(`Cleardesk in OpenCode ${host.version}, on a small Order application.`);
console.log("The host is real and the model is a script. This is what its provider received.");
await showLifetimes(host, plugin);
await showWorkflow(host, plugin);
console.log("\nThe application and its cleardesk.json are in test/demo/fixtures/order-app.");

import { runTable } from "./run-table.ts";

runTable("opencode-v1");

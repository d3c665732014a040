import { runTable } from "./run-table.ts";

runTable("claude-code");

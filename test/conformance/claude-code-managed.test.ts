import { claudeCodeManaged } from "@cleardesk/claude-code/support";
import { managedBinary } from "../claude-code/isolation.ts";
import { runTable } from "./run-table.ts";

runTable("claude-code", { declaration: claudeCodeManaged, binary: () => managedBinary() });

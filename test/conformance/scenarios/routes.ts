import { group } from "../scenario.ts";
import { context, history, inside, modelSummary } from "./routes-context.ts";
import { rowsOf } from "./routes-driver.ts";
import { fileTools, moves, rival, shell } from "./routes-tools.ts";

export const routes = group(
  "Routes",
  [fileTools, moves, rival, shell, context, inside, history, modelSummary].flatMap(rowsOf),
);

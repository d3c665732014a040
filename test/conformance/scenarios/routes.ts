import { group } from "../scenario.ts";
import { context, inside } from "./routes-context.ts";
import { rowsOf } from "./routes-driver.ts";
import { history, modelSummary } from "./routes-history.ts";
import { fileTools, moves, movesIn, rival, shell } from "./routes-tools.ts";

export const routes = group(
  "Routes",
  [fileTools, movesIn, moves, rival, shell, context, inside, history, modelSummary].flatMap(rowsOf),
);

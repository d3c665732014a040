import { blocks } from "../context/blocks/feature.ts";
import { discarding } from "../context/inventory/feature.ts";
import { recall } from "../context/recall/feature.ts";
import { assist } from "../guard/assist.ts";
import { boundary } from "../guard/boundary.ts";
import type { Command, Feature, Tool } from "../session/feature.ts";
import { stalls } from "../workflow/completion/stalls.ts";
import { guidance } from "../workflow/guidance/feature.ts";
import { phases } from "../workflow/phases/feature.ts";
import { tasks } from "../workflow/tasks/feature.ts";
import { statusCommand } from "./status.ts";

/** In the order in which the model and the user see what each offers. */
export const FEATURES: readonly Feature[] = [
  recall,
  discarding,
  blocks,
  boundary,
  tasks,
  phases,
  assist,
  guidance,
  stalls,
];

export const tools: readonly Tool[] = FEATURES.flatMap((feature) => feature.tools ?? []);

export const commands: readonly Command[] = [
  statusCommand(FEATURES),
  ...FEATURES.flatMap((feature) => feature.commands ?? []),
];

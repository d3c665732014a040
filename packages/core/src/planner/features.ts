import { lifecycle } from "../context/blocks/feature.ts";
import { recalling } from "../context/recall/feature.ts";
import { assisting } from "../guard/assist.ts";
import { boundary } from "../guard/feature.ts";
import type { Feature } from "../session/feature.ts";
import { stalls } from "../workflow/completion/stalls.ts";
import { guidance } from "../workflow/guidance/feature.ts";
import { phases } from "../workflow/phases/feature.ts";
import { tasks } from "../workflow/tasks/feature.ts";
import { statusCommand } from "./status.ts";

const parts: readonly Feature[] = [
  recalling,
  lifecycle,
  boundary,
  tasks,
  phases,
  assisting,
  guidance,
  stalls,
];

/** Every tool, command and addition to a request, in the order that the model and the user see. */
export const FEATURES: readonly Feature[] = [{ commands: [statusCommand(parts)] }, ...parts];

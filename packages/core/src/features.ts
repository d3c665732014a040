import { assisting } from "./assist/feature.ts";
import { stalls } from "./completion/stalls.ts";
import { guidance } from "./guidance/feature.ts";
import { lifecycle } from "./lifecycle/feature.ts";
import { phases } from "./phases/feature.ts";
import { boundary } from "./policy/feature.ts";
import { recalling } from "./recall/feature.ts";
import type { Feature } from "./session/feature.ts";
import { statusCommand } from "./session/status.ts";
import { tasks } from "./tasks/feature.ts";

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

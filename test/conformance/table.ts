import type { Row } from "./scenario.ts";
import { assist } from "./scenarios/assist.ts";
import { blocks } from "./scenarios/blocks.ts";
import { compaction } from "./scenarios/compaction.ts";
import { consumeOnce } from "./scenarios/consume-once.ts";
import { display } from "./scenarios/display.ts";
import { expiry } from "./scenarios/expiry.ts";
import { faults } from "./scenarios/faults.ts";
import { guidance } from "./scenarios/guidance.ts";
import { guidanceFormats } from "./scenarios/guidance-formats.ts";
import { guidanceRoles } from "./scenarios/guidance-roles.ts";
import { markers } from "./scenarios/markers.ts";
import { markersGlobs } from "./scenarios/markers-globs.ts";
import { markersOutside } from "./scenarios/markers-outside.ts";
import { phases } from "./scenarios/phases.ts";
import { randomSessions } from "./scenarios/random-sessions.ts";
import { restraint } from "./scenarios/restraint.ts";
import { routes } from "./scenarios/routes.ts";
import { screened } from "./scenarios/screened.ts";
import { setup } from "./scenarios/setup.ts";
import { state } from "./scenarios/state.ts";
import { steering } from "./scenarios/steering.ts";
import { strict } from "./scenarios/strict.ts";
import { strictCommands } from "./scenarios/strict-commands.ts";
import { tasks } from "./scenarios/tasks.ts";
import { verify } from "./scenarios/verify.ts";
import { windows } from "./scenarios/windows.ts";
import { writes } from "./scenarios/writes.ts";

/** The rows of the matrix, in order. Each runs against every host. */
export const TABLE: Row[] = [
  ...blocks,
  ...consumeOnce,
  ...steering,
  ...state,
  ...faults,
  ...randomSessions,
  ...expiry,
  ...compaction,
  ...windows,
  ...markers,
  ...markersOutside,
  ...markersGlobs,
  ...routes,
  ...strict,
  ...strictCommands,
  ...screened,
  ...writes,
  ...tasks,
  ...verify,
  ...restraint,
  ...phases,
  ...assist,
  ...guidance,
  ...guidanceFormats,
  ...guidanceRoles,
  ...setup,
  ...display,
];

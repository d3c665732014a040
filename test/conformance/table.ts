import type { Row } from "./scenario.ts";
import { blocks } from "./scenarios/blocks.ts";
import { compaction } from "./scenarios/compaction.ts";
import { consumeOnce } from "./scenarios/consume-once.ts";
import { expiry } from "./scenarios/expiry.ts";
import { markers } from "./scenarios/markers.ts";
import { setup } from "./scenarios/setup.ts";
import { state } from "./scenarios/state.ts";

/** The rows of the matrix, in order. Each runs against every host. */
export const TABLE: Row[] = [
  ...blocks,
  ...consumeOnce,
  ...state,
  ...expiry,
  ...compaction,
  ...markers,
  ...setup,
];

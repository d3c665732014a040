import { compare, type Replayed } from "@cleardesk/core/replay";
import { Journal, plural, storedSessions } from "@cleardesk/core/report";
import { sessionName } from "./session-name.ts";
import { percent, shareSaved } from "./view.ts";

interface Terms {
  readonly model?: string;
  readonly cacheRead?: number;
}

/** Explanations for more sessions than this would bury the table above them. */
const MOST_EXPLAINED = 5;

/** For each replayed session that ran with Cleardesk, why `report` gives it another saving. */
export async function differences(
  sessions: readonly (Replayed & { name: string })[],
  terms: Terms,
): Promise<string[]> {
  const stored = await storedSessions();
  // Hosts name a session's file after its id.
  const ids = stored.map(({ opened }) => opened && sessionName(opened.session));
  const pairs = sessions.flatMap((session) => {
    const isNamed = (id?: string) => session.name === id || session.name.endsWith(`_${id}`);
    const path = stored[ids.findIndex(isNamed)]?.path;
    return path ? [{ session, path }] : [];
  });
  const notes = pairs.slice(0, MOST_EXPLAINED).flatMap(({ session, path }) => {
    try {
      return explain(session, new Journal(path), terms);
    } catch {
      // A damaged journal gives `report` no figure, so there is no difference to explain.
      return [];
    }
  });
  const more = pairs.length - MOST_EXPLAINED;
  return more > 0
    ? [
        ...notes,
        `${more} more ran with Cleardesk. Replay one by itself to compare it with its report.`,
      ]
    : notes;
}

function explain(session: Replayed & { name: string }, { own, shared }: Journal, terms: Terms) {
  const savings = own.savings.total;
  if (savings.requests === 0) return [];
  const { cost, sent } = compare(session);
  const isPriced = savings.pricedRequests > 0;
  const [real, replayed] = [percent(shareSaved(savings)), percent(1 - (isPriced ? cost : sent))];
  if (real === replayed) return [];

  const { filing } = own;
  const wasSteered =
    shared.blocks.discarded.size + shared.blocks.pins.size + filing.restored.size > 0 ||
    [...filing.items.values()].some(({ cause }) => cause === "command");
  const reasons = [
    terms.model && `replay was told to use ${terms.model}`,
    terms.cacheRead && "replay was given another price for cache reads",
    savings.requests !== session.bare.requests &&
      `the journal has ${plural(savings.requests, "request")} and the recording ${session.bare.requests}`,
    shared.policy.accepted.config && "the session had a config, and replay uses the defaults",
    shared.markers.generation > 0 && "replay excludes no files",
    wasSteered && "replay knows nothing of what was discarded, restored or pinned",
    filing.receipts.size > 0 && "the session was compacted, and replay has no window to fill",
    (savings.refetched > 0 || session.managed.losses > 0) &&
      "report charges the recalls that the model made, and replay those that it infers",
    isPriced
      ? "report prices the provider's counts, output too, and replay simulates the input's cache"
      : "the host gave no price, so report takes rewritten tokens off, and replay does not",
  ];
  return [
    `${session.name}: report says ${real} of ${isPriced ? "cost" : "tokens"} saved, and replay ${replayed}, because:`,
    ...reasons.flatMap((reason) => (reason ? `  - ${reason}` : [])),
  ];
}

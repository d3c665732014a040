import { byteLength } from "../../base/text/bytes.ts";
import { type Exchange, repliesIn } from "../../history/exchanges.ts";
import { currentStep, type Entry } from "../../history/ledger.ts";
import { shortForm } from "../../history/placeholder.ts";
import { callLine, isFolded } from "../layout/call-line.ts";
import { formIn, type Layout } from "../layout/layout.ts";
import type { RequestView } from "../layout/request-view.ts";
import { providerOf } from "../providers/table.ts";
import type { Edit } from "./cache.ts";
import { progressOf } from "./progress.ts";
import { needsOf, type Patience } from "./working-set.ts";

/** What may leave from one place in the history: some of a reply, or an attached image. */
export interface Candidate extends Edit {
  /** Results, each of which stands for its call too, thinking, or an image. */
  readonly entries: readonly Entry[];
  /** Bytes and blocks saved in each request once they have left. */
  readonly gain: number;
  readonly blocks: number;
  /** Requests that have carried them since they could first have left. */
  readonly waited: number;
}

/** A result gives way to a line in its own place only if that is this much shorter. */
const LEAST_GAIN = 120;

/** Each time that the model has had to fetch something back, the wait grows by this share. */
const GROWTH = { each: 1 / 3, most: 4 };

/**
 * Text stays until keeping it has cost as much as fetching it back would, times the chance of that.
 * A fetch costs one more request and a fresh write, so a small read stays long, a large one briefly.
 */
export function patienceIn({ own, request }: RequestView, layout: Layout): Patience {
  const { read, write } = providerOf(request.model);
  const growth = Math.min(GROWTH.most, 1 + GROWTH.each * own.filing.fetchedBack);
  return ({ original, partner }, chance) => {
    const size = original.size + (partner?.original.size ?? 0);
    return Math.ceil(growth * chance * (write / read + layout.size / size));
  };
}

/** What is due to leave, oldest first, and the index of the first entry that is or will be. */
export function findCandidates(view: RequestView, layout: Layout, patience: Patience) {
  const { entries, own, request } = view;
  const progress = progressOf(view);
  const { shedsThinking } = providerOf(request.model);
  const now = currentStep(entries);
  const isSent = (entry: Entry) => !formIn(layout, entry).dropped;
  const sum = (some: readonly Entry[], size: (entry: Entry) => number) =>
    some.reduce((total, entry) => total + size(entry), 0);
  // A record that follows a result stays when the result goes.
  const sizeOf = ({ index, item, original }: Entry) =>
    Math.min(layout.sizes()[index] ?? 0, item.kind === "result" ? original.size : Infinity);
  const lineSize = (result: Entry) => byteLength(callLine(view, result));

  const dueSince = new Map<Entry, number>();
  let unsettled = entries.length;
  for (const { entry, need } of needsOf(view, progress, patience)) {
    const hasLeft = entry.item.kind === "media" && own.filing.items.has(entry.handle);
    if (need === "always" || hasLeft || !isSent(entry)) continue;
    unsettled = Math.min(unsettled, entry.index);
    if (need !== "now" && need <= now) dueSince.set(entry, need);
  }

  function ofImage([entry, since]: [Entry, number]): Candidate[] {
    if (entry.item.kind !== "media") return [];
    const gain = sizeOf(entry) - shortForm(entry).size;
    return [
      {
        at: entry.index,
        addsRecord: false,
        entries: [entry],
        gain,
        blocks: 0,
        waited: now - since,
      },
    ];
  }

  function ofReply({ reply, parts, results, canFold }: Exchange): Candidate[] {
    if (!isSent(reply)) return [];
    const rest = results.filter((result) => !isFolded(view, result));
    const due = rest.filter((result) => dueSince.has(result));
    const isWhole = canFold && due.length > 0 && due.length === rest.length;
    const leaving = due.filter((each) => isWhole || sizeOf(each) > lineSize(each) + LEAST_GAIN);
    // The provider needs the thinking of a reply whose results the model has yet to answer.
    const isOpen = results.length > 0 && reply.step === now;
    const isOver = shedsThinking && reply.index < progress.boundary && !isOpen;
    const shed = parts.filter((part) => isOver && part.item.kind === "thinking" && isSent(part));
    if (leaving.length + shed.length === 0) return [];
    const gone = isWhole
      ? [...parts.filter((part) => part.item.kind !== "prose" && isSent(part)), ...results]
      : [...shed, ...leaving];
    return [
      {
        at: reply.index,
        addsRecord: isWhole,
        entries: [...shed, ...leaving],
        gain: sum(gone, sizeOf) - sum(isWhole ? results : leaving, lineSize),
        blocks: isWhole ? gone.length : shed.length,
        waited: now - Math.max(reply.step, ...leaving.map((each) => dueSince.get(each) ?? 0)),
      },
    ];
  }

  const due = [...[...dueSince].flatMap(ofImage), ...repliesIn(entries).flatMap(ofReply)];
  return { due: due.sort((a, b) => a.at - b.at), unsettled };
}

import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import { shortForm } from "../../history/placeholder.ts";
import { formIn, type Layout } from "../layout/layout.ts";
import type { Prices } from "./prices.ts";

/** An entry that may leave. */
export interface Eligible {
  readonly entry: Entry;
  /** Bytes saved in each request once it has left. */
  readonly gain: number;
  /** Requests that have carried it since it could first have left. */
  readonly waited: number;
}

export interface Terms {
  readonly prices: Prices;
  readonly layout: Layout;
  readonly instructs: (entry: Entry) => boolean;
  /** Requests that must carry a tool's output first; `false` for ever. */
  readonly after: (tool: string | undefined) => number | false;
  readonly hasLeft: (entry: Entry) => boolean;
}

/** The chance that the model needs something again, by what it has done with it so far. */
const NEEDED_AGAIN = { looked: 1 / 6, working: 3 / 4 };

/** A result as short as "Edited." tells the model more than a placeholder would. */
const LEAST_GAIN = 40;

const TODO = Symbol("the todo list");

interface FileUse {
  /** The step of the last call that touched the file. */
  readonly touched: number;
  edited: boolean;
  /** Later reads, newest first. */
  readonly reads: { from: number; until: number }[];
}

/**
 * Everything outside the working set, oldest first.
 *
 * What the model may want again stays until keeping it has cost as much as fetching it back
 * would, times the chance of that. Fetching costs one more request and a fresh write, so a small
 * read stays long and a large one briefly.
 */
export function findEligible(entries: readonly Entry[], terms: Terms): Eligible[] {
  const { prices, layout } = terms;
  const now = entries.at(-1)?.step ?? 0;
  const turn = entries.findLast(({ item }) => item.kind === "user")?.step ?? 0;
  const files = new Map<string, FileUse>();
  const later = new Set<string | symbol>();
  const failures = new Set<Entry>();
  const found: Eligible[] = [];
  const isLatest = (name: string | symbol) => !later.has(name) && Boolean(later.add(name));
  const patience = (entry: Entry, chance: number) =>
    Math.ceil(chance * (prices.write / prices.read + layout.size / formIn(layout, entry).size));

  const editedFiles = new Set<string>();
  for (const { action, item } of entries)
    if (item.kind === "call" && action?.kind !== "write" && action && changesFiles(action))
      for (const path of action.paths) editedFiles.add(path);

  const use = (path: string, step: number): FileUse => {
    const known = files.get(path) ?? { touched: step, edited: editedFiles.has(path), reads: [] };
    files.set(path, known);
    return known;
  };

  /** The step from which an entry may leave, besides its age. Infinite in the working set. */
  function wantedUntil(entry: Entry): number {
    const { action, step, item } = entry;
    // What the user attached is part of the request that the model is working on.
    if (item.kind === "media")
      return step >= turn ? Number.POSITIVE_INFINITY : step + patience(entry, NEEDED_AGAIN.looked);
    if (!action) return Number.POSITIVE_INFINITY;
    if (changesFiles(action)) {
      for (const path of action.paths) use(path, step);
      return entry.partner ? 0 : Number.POSITIVE_INFINITY;
    }
    // A result comes after its call, and so has been judged already.
    if (item.kind === "call" && action.kind === "shell" && entry.partner)
      return failures.has(entry.partner) ? Number.POSITIVE_INFINITY : 0;
    if (item.kind === "call" || action.kind === "question") return Number.POSITIVE_INFINITY;
    if (action.command !== undefined) {
      if (isLatest(action.command) && entry.failed) failures.add(entry);
      return failures.has(entry) ? Number.POSITIVE_INFINITY : 0;
    }
    if (entry.failed) return 0;
    if (action.kind === "todo") return isLatest(TODO) ? Number.POSITIVE_INFINITY : 0;
    if (action.kind === "read") return readWantedUntil(entry, action);
    if (terms.instructs(entry)) return Number.POSITIVE_INFINITY;
    if (action.tool === "recall") return step + patience(entry, NEEDED_AGAIN.working);
    const isAnswer = action.kind === "delegate" || action.tool === "assist";
    return isAnswer ? step + patience(entry, NEEDED_AGAIN.looked) : 0;
  }

  function readWantedUntil(entry: Entry, action: NonNullable<Entry["action"]>): number {
    const file = use(action.paths[0] ?? "", entry.step);
    const isNewest = file.reads.length === 0;
    if (file.reads.some(({ from, until }) => from <= action.from && until >= action.until))
      return entry.passages.length > 0 ? Number.POSITIVE_INFINITY : 0;
    if (file.reads.length < 16) file.reads.push(action);
    if (terms.instructs(entry)) return Number.POSITIVE_INFINITY;
    if (!isNewest) return entry.step + patience(entry, NEEDED_AGAIN.looked);
    return file.touched + patience(entry, file.edited ? NEEDED_AGAIN.working : NEEDED_AGAIN.looked);
  }

  for (let at = entries.length - 1; at >= 0; at--) {
    const entry = entries[at] as Entry;
    const form = formIn(layout, entry);
    if (form.dropped || !(entry.action || entry.item.kind === "media")) continue;
    const wanted = wantedUntil(entry);
    if (wanted > now || terms.hasLeft(entry)) continue;
    const after = terms.after(entry.action?.tool);
    if (after === false) continue;
    // The model wrote an edit's arguments itself, so it has seen them once more than any result.
    const age =
      entry.item.kind === "call" && entry.action?.kind !== "shell" ? Math.max(1, after - 1) : after;
    const waited = now - Math.max(wanted, entry.step + age);
    const gain = waited < 0 ? 0 : Math.min(form.size, entry.original.size) - shortForm(entry).size;
    if (gain >= LEAST_GAIN) found.push({ entry, gain, waited });
  }
  return found.reverse();
}

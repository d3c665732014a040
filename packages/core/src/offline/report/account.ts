import { plural } from "../../base/text/bytes.ts";
import type { Usage } from "../../contract/item.ts";
import { promptTokens, type Sizes, total } from "../../history/meter.ts";
import type { Recorded } from "../../journal/format/events.ts";
import type { Savings } from "../../journal/state/request-savings.ts";
import { CAUSES } from "../../planner/status.ts";
import { savingsReader } from "./savings.ts";

/** Something that happened just before a request, counted from 1. */
interface Placed {
  readonly request: number;
}

export interface Mark extends Placed {
  readonly kind: "batch" | "compaction" | "phase";
  readonly label: string;
}

export interface Departure extends Placed {
  readonly what: string;
  readonly why: string;
  readonly bytes?: number;
  readonly handle?: string;
}

/** A session, as its journal tells it. */
export interface Account {
  readonly models: string[];
  readonly requests: { at: number; sent: Sizes; bare: Sizes }[];
  /** Cleardesk's own measure, in bytes. */
  readonly estimated: { sent: number; bare: number; cacheBreaks: number; rewritten: number };
  /** The provider's counts, in tokens. */
  readonly reported: Usage & { replies: number };
  readonly savings: Savings;
  /** How many calls have become a line of a record. */
  readonly folded: number;
  readonly marks: Mark[];
  readonly left: Departure[];
  readonly refusals: (Placed & { tool: string; cause: string })[];
  readonly recalls: (Placed & { what: string })[];
  readonly gates: (Placed & { phase: string; passed: boolean; by: string })[];
}

export function reportedIn(usages: readonly Usage[]): Account["reported"] {
  const counted = usages.filter((usage) => promptTokens(usage) > 0);
  const sum = (key: keyof Usage) => counted.reduce((tokens, usage) => tokens + usage[key], 0);
  return {
    replies: counted.length,
    input: sum("input"),
    cacheRead: sum("cacheRead"),
    cacheWrite: sum("cacheWrite"),
    output: sum("output"),
  };
}

export function accountOf(events: Iterable<Recorded>): Account {
  const account: Omit<Account, "reported" | "folded" | "savings"> = {
    models: [],
    requests: [],
    estimated: { sent: 0, bare: 0, cacheBreaks: 0, rewritten: 0 },
    marks: [],
    left: [],
    refusals: [],
    recalls: [],
    gates: [],
  };
  const { models, requests, estimated, marks, left } = account;
  const usages: Usage[] = [];
  const labels = new Map<string | undefined, string>();
  let compacted = 0;
  let folded = 0;

  const { apply, savings } = savingsReader();
  for (const event of events) {
    apply(event);
    const request = requests.length + 1;
    const mark = (kind: Mark["kind"], label: string) => marks.push({ request, kind, label });
    switch (event.type) {
      case "request": {
        const { at, sent, bare, rewritten, model } = event;
        const summary = requests.at(-1)?.bare.receipt ?? bare.receipt;
        if (bare.receipt > 0 && bare.receipt !== summary && compacted !== request)
          mark("compaction", "The host compacted");
        requests.push({ at, sent, bare });
        if (!models.includes(model)) models.push(model);
        estimated.sent += total(sent);
        estimated.bare += total(bare);
        estimated.cacheBreaks += Number(rewritten > 0);
        estimated.rewritten += rewritten;
        break;
      }
      case "usage":
        usages.push(event);
        break;
      case "folded":
      case "filed": {
        const calls = event.type === "folded" ? event.items.length : 0;
        const what =
          event.items.length > 0 ? plural(event.items.length, calls ? "call" : "item") : "Thinking";
        folded += calls;
        mark("batch", `${what} removed: ${CAUSES[event.cause]}`);
        for (const { handle, label, bytes } of event.items) {
          labels.set(handle, label);
          left.push({ request, what: label, why: CAUSES[event.cause], bytes, handle });
        }
        break;
      }
      case "receipt": {
        const { id: handle, replies, handOff } = event.receipt;
        const why = handOff ? "a phase began from a clear desk" : "compacted into a receipt";
        compacted = request;
        mark("compaction", "Compacted into a receipt");
        left.push({ request, what: plural(replies, "exchange"), why, handle });
        break;
      }
      case "discard": {
        const why =
          event.cause === "command" ? "discarded by you" : "discarded by the lifecycle file";
        left.push({ request, what: `block ${event.name}`, why });
        break;
      }
      case "refused": {
        const cause = event.directory
          ? `${event.directory}${event.cause === "glob" ? "" : "/"} is excluded`
          : event.cause;
        account.refusals.push({ request, tool: event.tool, cause });
        break;
      }
      case "recalled": {
        const what = labels.get(event.handle) ?? event.handle ?? `search: ${event.search}`;
        account.recalls.push({ request, what });
        break;
      }
      case "gate":
        account.gates.push({ request, phase: event.phase, passed: event.passed, by: event.by });
        if (event.passed) mark("phase", `Phase ${event.phase} passed`);
        break;
      case "reopened":
        mark("phase", `Phase ${event.phase} reopened`);
        break;
    }
  }
  return { ...account, folded, savings: savings.total, reported: reportedIn(usages) };
}

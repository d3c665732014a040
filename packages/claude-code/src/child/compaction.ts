import type { Item } from "@cleardesk/core";
import type { Row } from "../link/protocol.ts";
import type { Message } from "../wire/body.ts";
import { translate } from "../wire/translate.ts";
import type { Bridge } from "./bridge.ts";
import type { Handlers } from "./server.ts";

/** 2.1.358 ends a turn as "thrashing" after three compactions that each follow another this closely. */
const FEWEST_REQUESTS_BETWEEN = 4;
const NOT_NEEDED = { skip: "Cleardesk keeps the request within the window." };

/** Answers the host's compactions with a receipt, so that no model writes a summary. */
export function compactionHandlers(bridge: Bridge): Handlers<"compact"> {
  return {
    async compact(call, { trigger, instructions, rows, wasRejected }) {
      const { desk, id } = bridge.enter(call);
      if (!bridge.editsRequests(call)) return null;
      if (wasRejected && trigger === "auto") await desk.observe(id, { type: "overflowed" });
      if (!(await desk.inspect({ session: id })).receipts) return null;
      if (trigger === "precompute") return { skip: "A receipt takes no time to write." };
      if (trigger === "auto" && !wasRejected && bridge.compactionPause.get(id)) return NOT_NEEDED;
      const messages = (await call.ask("messages", null)) as Message[];
      const { items } = translate({ messages }, { ownCommands: bridge.ownCommands });
      // The terminal lists the command that is running as a message.
      const last = items.at(-1);
      if (last?.kind === "user" && /^\/compact\b/.test(last.text)) items.pop();
      const start = trigger === "manual" ? items.length : await desk.tailStart(id, items);
      if (start === undefined) return NOT_NEEDED;
      const { until, keepFrom } = tailOf(items, start, rows);
      const isAutomatic = trigger !== "manual";
      const summary = await desk.summarize(id, { items, until, instructions, isAutomatic });
      bridge.compactionPause.set(id, FEWEST_REQUESTS_BETWEEN);
      return { summary, keepFrom };
    },
  };
}

/**
 * Where the tail starts, among the items and among the host's rows. It starts with a reply, since
 * the rows leave out what was attached to a user's message, and that would be lost.
 */
function tailOf(items: readonly Item[], start: number, rows: readonly Row[]) {
  const until = items.findIndex(({ kind }, at) => at >= start && kind === "reply");
  const tail = until < 0 ? [] : items.slice(until);
  const first = tail.find(({ kind }) => kind === "call" || kind === "prose");
  let row = -1;
  if (first?.kind === "call") row = rows.findLastIndex(({ calls }) => calls.includes(first.id));
  else if (first?.kind === "prose") {
    // A model may say the same thing twice, so count from the end.
    const later = tail.filter((item) => item.kind === "prose" && item.text === first.text).length;
    const same = rows.flatMap(({ isReply, text }, at) =>
      isReply && text.trim() === first.text.trim() ? at : [],
    );
    row = same.at(-later) ?? -1;
  }
  if (row < 0) return { until: items.length, keepFrom: rows.length };
  // Each block of a reply is a row.
  while (rows[row - 1]?.isReply) row--;
  return { until, keepFrom: row };
}

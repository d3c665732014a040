import type { Message } from "./protocol.ts";

/** Every call needs one result before the conversation moves on, and every result a call. */
export function findUnpaired(messages: Message[]): string | undefined {
  const open = new Set<string>();
  for (const { role, calls, callId = "" } of messages) {
    if (role === "tool") {
      if (!open.delete(callId)) return `Tool result ${callId} has no open call before it`;
      continue;
    }
    if (open.size > 0) break;
    for (const { id } of calls ?? []) open.add(id);
  }
  return open.size > 0 ? `Tool call ${[...open].join(", ")} has no result after it` : undefined;
}

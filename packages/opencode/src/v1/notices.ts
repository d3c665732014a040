import type { Notice } from "@cleardesk/core";
import { encodeNotice, TITLE, toastTime } from "../shared/notice.ts";
import { IS_ONE_SHOT } from "./completion.ts";
import type { Client } from "./sessions.ts";

/** Never rejects. */
export async function showNotice(client: Client, sessionID: string, notice: Notice): Promise<void> {
  const { level, text } = notice;
  if (IS_ONE_SHOT) {
    if (level !== "status") console.error(text);
    return;
  }
  try {
    if (level !== "status")
      await client.tui.showToast({
        body: { title: TITLE, message: text, variant: level, duration: toastTime(text) },
      });
    const command = encodeNotice({ sessionID, ...notice });
    await client.tui.publish({ body: { type: "tui.command.execute", properties: { command } } });
  } catch {
    // The server is shutting down, and its terminal with it.
  }
}

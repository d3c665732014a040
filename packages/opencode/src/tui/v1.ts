import type { TuiPluginApi } from "@opencode-ai/plugin/tui";
import { createStore } from "solid-js/store";
import { decodeNotice, needsDialog } from "../shared/notice.ts";
import { noticeView, type Palette, statusView } from "./views.ts";

export async function tui(api: TuiPluginApi): Promise<void> {
  const [lines, setLine] = createStore<string>({});
  const palette = (): Palette => {
    const { text, textMuted, warning, error } = api.theme.current;
    return { text, info: text, status: textMuted, warning, error };
  };

  api.slots.register({
    slots: {
      session_prompt_right: (_context: unknown, input: { session_id: string }) =>
        statusView(() => lines[input.session_id], palette),
    },
  });

  api.event.on("tui.command.execute", ({ properties }) => {
    const notice = decodeNotice(properties.command);
    if (!notice) return;
    if (notice.level === "status") setLine(notice.sessionID, notice.text);
    else if (needsDialog(notice) && api.route.current.name === "session") {
      // The server also sent a toast, for terminals without this entry. A new one replaces it.
      api.ui.toast({ message: "", duration: 1 });
      api.ui.dialog.replace(() => noticeView(notice, palette(), api.renderer.height));
      api.ui.dialog.setSize("large");
    }
  });
}

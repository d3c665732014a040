import type { Plugin } from "@opencode/plugin/tui";
import { createStore } from "solid-js/store";
import { headline, needsDialog, readNotice, TITLE, toastTime } from "../notice.ts";
import { noticeView, type Palette, statusView } from "./views.ts";

export function setup(context: Plugin.Context): Plugin.Cleanup {
  const { data, ui } = context;
  const [lines, setLine] = createStore<string>({});
  const palette = (): Palette => {
    const { base, muted, feedback } = context.theme.text;
    const { warning, error } = feedback;
    return { text: base, info: base, status: muted, warning: warning.base, error: error.base };
  };
  const isOpen = (session: string) => {
    const route = ui.router.current();
    return (
      route.type === "session" && data.session.root(route.sessionID) === data.session.root(session)
    );
  };

  ui.slot({
    append: "prompt.footer.status",
    render: (input) => statusView(() => lines[input.sessionID ?? ""], palette),
  });

  return data.listen(({ details }) => {
    const notice = details.type.startsWith("rpc.cleardesk.") && readNotice(details.data);
    if (!notice) return;
    const { sessionID, level, text } = notice;
    if (level === "status") setLine(sessionID, text);
    // One server may serve many sessions. News of another must not take the keyboard.
    else if (needsDialog(notice) && isOpen(sessionID)) {
      ui.dialog.show(() => noticeView(notice, palette(), context.renderer.height));
      ui.dialog.set({ size: "large" });
    } else {
      const message = needsDialog(notice) ? headline(text) : text;
      ui.toast.show({
        title: TITLE,
        message,
        variant: level,
        duration: toastTime(message),
        sessionID,
      });
    }
  });
}

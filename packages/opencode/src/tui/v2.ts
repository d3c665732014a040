import type { Plugin } from "@opencode/plugin/tui";
import { createStore } from "solid-js/store";
import {
  headline,
  needsDialog,
  readNotice,
  type SessionNotice,
  TITLE,
  toastTime,
} from "../shared/notice.ts";
import { noticeView, type Palette, statusView } from "./views.ts";

const OWN_FAILURE = `${TITLE}: `;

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

  function show(notice: SessionNotice): void {
    const { sessionID, level, text } = notice;
    if (level === "status") setLine(sessionID, text);
    // One server may serve many sessions. News of another must not take the keyboard.
    else if (needsDialog(notice) && isOpen(sessionID)) {
      // Replaces any toast, which would cover the dialog.
      ui.toast.show({ message: "", duration: 1 });
      ui.dialog.show(() => noticeView(notice, palette(), context.renderer.height));
      ui.dialog.set({ size: "large" });
    } else {
      const message = needsDialog(notice) ? headline(text) : text;
      const duration = toastTime(message);
      ui.toast.show({ title: TITLE, message, variant: level, duration, sessionID });
    }
  }

  ui.slot({
    append: "prompt.footer.status",
    render: (input) => statusView(() => lines[input.sessionID ?? ""], palette),
  });

  return data.listen(({ details }) => {
    if (details.type === "session.execution.failed") {
      const { sessionID, error } = details.data;
      if (!error.message.startsWith(OWN_FAILURE)) return;
      const text = error.message.slice(OWN_FAILURE.length);
      // After 2.2.5's own toast, which holds all of a check's findings and goes in five seconds.
      setTimeout(() => show({ sessionID, level: "error", text }));
    } else if (details.type === "form.created" && !details.location) {
      // A question that a plugin puts has no location, and 2.2.5's terminal drops such an event.
      const { sessionID } = details.data.form;
      data.session.form.invalidate(sessionID);
      data.session.form.sync(sessionID).catch(() => {});
    } else if (details.type.startsWith("rpc.cleardesk.")) {
      const notice = readNotice(details.data);
      if (notice) show(notice);
    }
  });
}

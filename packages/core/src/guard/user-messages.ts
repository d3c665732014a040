import { digest } from "../base/text/digest.ts";
import type { UserMessage } from "../contract/host.ts";
import type { Step } from "../session/step.ts";
import type { View } from "../session/view.ts";
import { lazyScreen } from "./screen.ts";

/**
 * What a template put into a message is screened. What the user typed is never altered, so a
 * message that could be either is held back once if it holds excluded lines.
 */
export const checkUserMessage: Step<View & { message: UserMessage }> = async (view) => {
  const { text, origin, path, typed } = view.message;
  if (origin === "template") {
    const start = typed ? text.lastIndexOf(typed) : -1;
    const place = typed && start >= 0 ? ([start, start + typed.length] as const) : undefined;
    return [{ type: "templated", digest: digest(text), path, typed: place }];
  }
  if (view.own.screening.heldMessages.has(digest(text.trim()))) return [];
  const [found] = await lazyScreen(view).spansIn(text, { linesOnly: true });
  if (!found) return [];
  const line = text.slice(0, found.start).split("\n").length;
  return [
    { type: "message-held", digest: digest(text.trim()) },
    {
      type: "stopped",
      text: `This message was not sent: from line ${line} it holds text of an excluded file, and the host does not say whether you or a command wrote it. To send it whole, send it again.`,
    },
  ];
};

import { applySpans } from "../base/text/spans.ts";
import type { Project } from "../session/project.ts";
import type { Session } from "../session/session.ts";
import type { ScreenText } from "../workspace/screen/screen.ts";

const createScreen = async ({ root }: Project) =>
  new (await import("../workspace/screen/screen.ts")).Screen(root);

/**
 * The screen for what is closed to a session. It waits for the index, so ask only with text in
 * hand.
 */
export async function screenFor({ project, closed }: Session): Promise<ScreenText> {
  return closed.length === 0 ? () => [] : (await project.cache(createScreen)).prepare(closed);
}

/** For several texts at one moment: the index is brought up to date once, and only if needed. */
export function lazyScreen(session: Session): (text: string) => Promise<string> {
  let screen: Promise<ScreenText> | undefined;
  return async (text) => {
    screen ??= screenFor(session);
    return applySpans(text, (await screen)(text));
  };
}

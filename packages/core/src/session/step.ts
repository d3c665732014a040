import { digest } from "../base/text/digest.ts";
import type { Event } from "../journal/format/events.ts";
import type { Original } from "../journal/recall-store.ts";
import type { View } from "./view.ts";

/** An event for the journal, or a text for the recall store. */
export type Decision = Event | { readonly type: "stored"; readonly original: Original };

/**
 * One thing that Cleardesk decides. A step changes nothing: the planner appends what it returns,
 * and the next step sees that. A step that throws stops the request or the call.
 */
export type Step<Input extends View = View> = (
  view: Input,
) => readonly Decision[] | Promise<readonly Decision[]>;

/** Shows the user some text, and never the model. */
export const tell = (text: string, level?: "info"): Decision => ({
  type: "told",
  digest: digest(text),
  text,
  ...(level && { level }),
});

/** The same, unless this session has said it before. */
export const tellOnce = ({ shared }: View, text: string): Decision[] =>
  shared.notices.told.has(digest(text)) ? [] : [tell(text)];

/** Makes one step, and so one write to the journal, of several that need not see each other's events. */
export const together =
  <Input extends View>(...steps: readonly Step<Input>[]): Step<Input> =>
  async (view) => {
    const decisions: Decision[] = [];
    for (const step of steps) decisions.push(...(await step(view)));
    return decisions;
  };

import { IdleMap } from "../base/cache/idle-map.ts";
import { applySpans } from "../base/text/spans.ts";
import type { View } from "../session/view.ts";
import type { Screen, ScreenText } from "../workspace/screen/screen.ts";

/** By project root. An index is large, so it is let go after two idle hours. */
const screens = new IdleMap<string, Screen>(2 * 60 * 60_000);

async function screenOf({ project: { root }, shared }: View): Promise<ScreenText> {
  const { excluded } = shared.markers;
  if (excluded.length === 0) return () => [];
  const { Screen } = await import("../workspace/screen/screen.ts");
  return screens.use(root, () => new Screen(root)).prepare(excluded);
}

/** For several texts at one moment: the index is brought up to date once, and only if needed. */
export function lazyScreen(view: View) {
  let screen: Promise<ScreenText> | undefined;
  const spansIn = async (...text: Parameters<ScreenText>) => (await prepared())(...text);
  const prepared = () => (screen ??= screenOf(view));
  return {
    prepared,
    spansIn,
    /** The text less what is excluded. */
    apply: async (text: string) => applySpans(text, await spansIn(text)),
  };
}

export type LazyScreen = ReturnType<typeof lazyScreen>;

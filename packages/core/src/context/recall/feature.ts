import { clip } from "../../base/text/bytes.ts";
import { applySpans } from "../../base/text/spans.ts";
import { UserError } from "../../base/user-error.ts";
import type { ToolResult } from "../../contract/tool.ts";
import { type LazyScreen, lazyScreen } from "../../guard/screen.ts";
import type { Original } from "../../journal/recall-store.ts";
import type { Feature, Tool } from "../../session/feature.ts";
import type { View } from "../../session/view.ts";
import { firstOver } from "../../workspace/markers/exclusion.ts";
import { refusal } from "../../workspace/markers/refusal.ts";
import { withoutBlocks } from "../blocks/instructions.ts";
import { stalenessOf } from "./freshness.ts";
import { holdsAll, matchingLines, page, wordsOf } from "./page.ts";

const MOST_HITS = 8;

/**
 * An original less what is excluded. A marker may be newer than it, and the source regenerated since,
 * so the screen alone would not know the old lines: what the history withholds is withheld here too.
 */
async function permittedText(view: View, original: Original, screen: LazyScreen) {
  const { handle, text, vouched } = original;
  if (vouched) return withoutDiscarded(view, original);
  const spans = view.own.screening.withheld.get(handle)?.spans.filter(({ note }) => note) ?? [];
  const wasStoredWhole = !spans.some(({ note }) => text.includes(note));
  return screen.apply(wasStoredWhole ? applySpans(text, spans) : text);
}

/** A host may add a folder's instructions to a read, and their hidden blocks must not return with it. */
function withoutDiscarded({ project, hiddenBlocks }: View, { text, paths }: Original): string {
  if (!paths || hiddenBlocks.size === 0) return text;
  const edits = project.host.dialect
    .passages({ kind: "result", id: "", text, failed: false }, "read")
    .filter(({ origin }) => origin === "instructions")
    .map(({ start, end }) => ({
      start,
      end,
      note: withoutBlocks(text.slice(start, end), hiddenBlocks),
    }));
  return applySpans(text, edits);
}

/** Those that hold the words as a phrase come first, and among equals the newest. */
async function searchAll(view: View, words: readonly string[]): Promise<string> {
  const [phrases, others]: [Original[], Original[]] = [[], []];
  for (const original of view.originals.all()) {
    const text = `${original.label}\n${original.text}`;
    const isList = view.own.filing.receipts.has(original.handle);
    if (isList || !holdsAll(text, words) || firstOver(view.exclusions, original.paths)) continue;
    const rank = holdsAll(text, [words.join(" ")]) ? phrases : others;
    if (rank.push(original) > MOST_HITS * 4) rank.shift();
  }
  const hits: string[] = [];
  const screen = lazyScreen(view);
  for (const original of [...others, ...phrases].reverse()) {
    const text = await permittedText(view, original, screen);
    const label = await screen.apply(original.label);
    if (!holdsAll(`${label}\n${text}`, words)) continue;
    if (hits.length === MOST_HITS) return `${hits.join("\n")}\n[More items match. Add a word.]`;
    hits.push([`${original.handle} ${label}`, ...matchingLines(text, words, 3)].join("\n  "));
  }
  return hits.join("\n") || "Nothing filed holds all those words.";
}

const recallTool: Tool = {
  name: "recall",
  description:
    "Get back the exact text behind a [recall HANDLE] note. With only `search`, find filed text by words.",
  parameters: {
    type: "object",
    properties: {
      handle: { type: "string" },
      search: { type: "string", description: "Words to find" },
      offset: { type: "integer", description: "First line, from 1" },
      limit: { type: "integer", description: "Most lines" },
    },
  },
  offered: () => true,
  async run(view, input, { record }): Promise<string | ToolResult> {
    const handle = /(\w+)\W*$/.exec(String(input.handle ?? "").slice(-200))?.[1];
    const search = clip(String(input.search ?? ""), 500);
    const words = wordsOf(search);
    if (!handle && words.length === 0)
      throw new UserError("Give a `handle`, or words to `search` for.");
    await record([{ type: "recalled", handle, search: search || undefined }]);
    if (!handle) return searchAll(view, words);
    const original = view.originals.get(handle);
    if (!original)
      throw new UserError(
        `Nothing is filed as "${handle}". Give \`search\` alone to find it by words.`,
      );
    const exclusion = firstOver(view.exclusions, original.paths);
    if (exclusion) throw new UserError(refusal(exclusion));
    // Screened whole, before any part is cut out.
    const screen = lazyScreen(view);
    const text = await permittedText(view, original, screen);
    const warning = stalenessOf(view, original);
    if (words.length > 0)
      return warning + (matchingLines(text, words).join("\n") || "No line holds those words.");
    const positive = (value: unknown) =>
      Number(value) >= 1 ? Math.floor(Number(value)) : undefined;
    const shown = page(
      text,
      positive(input.offset) ?? 1,
      positive(input.limit) ?? Number.POSITIVE_INFINITY,
    );
    return {
      text: warning + (shown || (await screen.apply(original.label))),
      media: original.media,
    };
  },
};

export const recall: Feature = { tools: [recallTool] };

import { memoizeByOwner } from "../base/cache/memoize.ts";
import { digest } from "../base/text/digest.ts";
import type { Input } from "../contract/item.ts";
import type { Entry } from "../history/ledger.ts";
import type { Feature, Tool } from "../session/feature.ts";
import type { Note } from "../session/note.ts";
import type { View } from "../session/view.ts";
import type { Exclusion } from "../workspace/markers/exclusion.ts";
import { type Libraries, openLibraries } from "./libraries.ts";

export const librariesOf = (
  { exclusions, config, project }: View,
  signal?: AbortSignal,
): Libraries =>
  openLibraries({
    exclusions,
    markers: config.markers,
    trusted: project.host.trusted(),
    signal,
    secretVariables: project.host.profile?.secretVariables,
  });

export const assistCovers = (view: View, { directory }: Exclusion): boolean =>
  librariesOf(view).covers(directory);

const symbolOf = (input: Input = {}) =>
  (typeof input.symbol === "string" && input.symbol.trim()) || undefined;

const assistTool: Tool = {
  name: "assist",
  description:
    "The exact API of an excluded library. Give a type (Order) or a member (Order.status), or nothing for an index.",
  parameters: { type: "object", properties: { symbol: { type: "string" } } },
  offered: (view) => view.shared.markers.excluded.some((each) => assistCovers(view, each)),
  run: async (view, input, { signal }) =>
    (await librariesOf(view, signal).ask(symbolOf(input))).text,
};

export const assist: Feature = { tools: [assistTool] };

/** An answer is asked for again only when the libraries have a new revision. */
const lastComparison = memoizeByOwner<Promise<Note[]>>();

async function noteIfStale(libraries: Libraries, answer: Entry): Promise<Note[]> {
  const symbol = symbolOf(answer.partner?.original.input);
  const { text } = await libraries.ask(symbol);
  if (text === answer.original.text) return [];
  const subject = symbol ? JSON.stringify(symbol) : "the index";
  return [
    {
      id: `stale ${answer.handle} ${digest(text)}`,
      text: `The library has changed, and the earlier answer of assist for ${subject} is stale. Ask again before relying on it.`,
    },
  ];
}

/** A warning lasts as long as its answer is sent, also if the message that carried it leaves. */
export async function staleAnswerNotes(view: View, sent: () => readonly Entry[]): Promise<Note[]> {
  if (view.shared.markers.excluded.length === 0) return [];
  const answers = new Map<string | undefined, Entry>();
  for (const entry of sent())
    if (entry.item.kind === "result" && !entry.failed && entry.action?.tool === "assist")
      answers.set(symbolOf(entry.partner?.original.input), entry);
  if (answers.size === 0) return [];
  const libraries = librariesOf(view);
  const revision = await libraries.revision();
  const notes: Note[] = [];
  for (const answer of answers.values())
    notes.push(...(await lastComparison(answer, [revision], () => noteIfStale(libraries, answer))));
  return notes;
}

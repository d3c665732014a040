import { digest } from "../base/text/digest.ts";
import type { Entry } from "../history/ledger.ts";
import type { Feature, Note, Tool } from "../session/feature.ts";
import { perSession, type Session } from "../session/session.ts";
import type { Exclusion } from "../workspace/markers/exclusion.ts";
import { type Libraries, openLibraries } from "./libraries.ts";

export const librariesOf = (
  { exclusions, config, project }: Session,
  signal?: AbortSignal,
): Libraries =>
  openLibraries({
    exclusions,
    markers: config.markers,
    trusted: project.host.trusted(),
    signal,
    secretVariables: project.host.profile?.secretVariables,
  });

export const assistCovers = (session: Session, { directory }: Exclusion): boolean =>
  librariesOf(session).covers(directory);

const symbolOf = (input: Readonly<Record<string, unknown>>) =>
  (typeof input.symbol === "string" && input.symbol.trim()) || undefined;

const assist: Tool = {
  name: "assist",
  description:
    "The exact API of an excluded library. Give a type (Order) or a member (Order.status), or nothing for an index.",
  parameters: { type: "object", properties: { symbol: { type: "string" } } },
  offered: (session) => session.closed.some((exclusion) => assistCovers(session, exclusion)),
  run: async (session, input, { signal }) =>
    (await librariesOf(session, signal).ask(symbolOf(input))).text,
};

/** For each answer on the desk: the revision of the libraries that it was last held against. */
const compared = perSession(() => new Map<string, { revision: string; note: Note | undefined }>());

async function staleNote(
  libraries: Libraries,
  { partner, original, handle }: Entry,
): Promise<Note | undefined> {
  const symbol = partner?.item.kind === "call" ? symbolOf(partner.item.input) : undefined;
  const { text } = await libraries.ask(symbol);
  if (text === original.text) return undefined;
  const subject = symbol ? JSON.stringify(symbol) : "the index";
  return {
    id: `stale ${handle} ${digest(text)}`,
    once: true,
    text: `The library has changed, and the earlier answer of assist for ${subject} is stale. Ask again before relying on it.`,
  };
}

export const assisting: Feature = {
  tools: [assist],

  async notes(session, entries) {
    if (session.closed.length === 0) return [];
    // Also those that have expired: the model may still be working from them.
    const answers = new Map<string, Entry>();
    for (const entry of entries) {
      const call = entry.item.kind === "result" && !entry.failed ? entry.partner?.item : undefined;
      if (call?.kind === "call" && call.tool === "assist" && !entry.form.dropped)
        answers.set(symbolOf(call.input) ?? "", entry);
    }
    if (answers.size === 0) return [];
    const libraries = librariesOf(session);
    const revision = await libraries.revision();
    const known = compared(session);
    for (const entry of answers.values())
      if (known.get(entry.handle)?.revision !== revision)
        known.set(entry.handle, { revision, note: await staleNote(libraries, entry) });
    return [...answers.values()].flatMap(({ handle }) => known.get(handle)?.note ?? []);
  },
};

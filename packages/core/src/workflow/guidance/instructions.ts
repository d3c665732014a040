import { byteLength, clip } from "../../base/text/bytes.ts";
import { digest } from "../../base/text/digest.ts";
import { withoutBlocks } from "../../context/blocks/blocks.ts";
import { notesOnDesk } from "../../context/layout/notes.ts";
import type { Note } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import type { Guide, Instruction } from "./files/guide.ts";
import { ownInstructions } from "./host-loaded.ts";
import { guidanceOf } from "./library.ts";
import { instructionsFor, touch, workingSet } from "./working-set.ts";

/**
 * The most that loads from the start, and again by `applyTo`, so that guidance cannot fill the
 * window.
 */
export const MOST_BYTES = 100_000;
const NOTE = "guide ";

const measures = new WeakMap<Guide, { readonly bytes: number; readonly version: string }>();

export function measureOf(guide: Guide) {
  const { body } = guide;
  const measure = measures.get(guide) ?? { bytes: byteLength(body), version: digest(body) };
  measures.set(guide, measure);
  return measure;
}

/** Takes, in order, each that still fits. */
function fit(guides: readonly Instruction[]): Set<Instruction> {
  const taken = new Set<Instruction>();
  let room = MOST_BYTES;
  for (const guide of guides) {
    const { bytes } = measureOf(guide);
    if (bytes > room) continue;
    room -= bytes;
    taken.add(guide);
  }
  return taken;
}

/** The instructions that apply to everything, for the system prompt. */
export async function standingInstructions(session: Session): Promise<string[]> {
  const always = (await ownInstructions(session)).filter(({ always }) => always);
  return [...fit(always)].map(
    ({ file, body }) => `Instructions from ${file}:\n${withoutBlocks(body, session.hidden).trim()}`,
  );
}

/** The id of the newest note on the desk for each file. */
function sentNotes(session: Session): Map<string, string> {
  const sent = new Map<string, string>();
  for (const { id, path } of notesOnDesk(session, session.ledger.entries))
    if (path && id.startsWith(NOTE)) sent.set(path, id);
  return sent;
}

/** The id follows from the one before, so that an edit which is undone is sent too. */
function noteOf(path: string, version: string, previous: string | undefined, text: string): Note[] {
  const stem = `${NOTE}${version} `;
  if (previous?.startsWith(stem)) return [];
  return [{ id: stem + digest(path, previous ?? ""), path, text }];
}

/** What the model should have been told and has not: new, changed and removed instructions. */
export async function dueNotes(session: Session): Promise<Note[]> {
  const { state, project } = session;
  const own = await ownInstructions(session);
  if (own.length === 0 && state.catalogue === undefined) return [];
  const sent = sentNotes(session);
  const matched = new Set(
    [...workingSet(session)].flatMap((path) => instructionsFor(session, path)),
  );
  const always = own.filter(({ always }) => always);
  // What is on the desk already keeps its room.
  const byFile = [
    ...own.filter(({ always, path }) => !always && sent.has(path)),
    ...own.filter((guide) => matched.has(guide) && !sent.has(guide.path)),
  ];
  const fitting = new Set([...fit(always), ...fit(byFile)]);
  const isFetched = (guide: Instruction) =>
    state.fetched.has(guide.path) && measureOf(guide).bytes <= MOST_BYTES;
  const wanted = own.filter((guide) => (fitting.has(guide) ? !guide.always : isFetched(guide)));
  const notes = wanted.flatMap((guide) => {
    const { path, file, body, applyTo } = guide;
    const scope = applyTo.length > 0 ? `, for ${applyTo.join(", ")}` : "";
    const change = sent.has(path) ? ". They replace its earlier text" : "";
    const text = `Instructions from ${file}${scope}${change}:\n${body.trim()}`;
    return noteOf(path, measureOf(guide).version, sent.get(path), text);
  });
  const present = new Set(guidanceOf(session).instructions.map(({ path }) => path));
  for (const [path, previous] of sent) {
    if (present.has(path) || session.exclusions.over(path)) continue;
    const text = `The instructions from ${project.name(path)} no longer apply.`;
    notes.push(...noteOf(path, "removed", previous, text));
  }
  const left = [...always, ...byFile].filter((guide) => !fitting.has(guide) && !isFetched(guide));
  return left.length > 0 ? [...notes, leftOut(session, left)] : notes;
}

function leftOut(session: Session, guides: readonly Instruction[]): Note {
  const files = clip(guides.map(({ file }) => file).join(", "), 1000);
  session.tell(
    `Over ${MOST_BYTES / 1000} kB of instructions apply, so the model is given only the names of some. Shorten them or narrow their applyTo; cleardesk lint shows their sizes.`,
  );
  const text = `These instructions apply too, but are too long to load. Read what you need of them: ${files}`;
  return { id: `left out ${digest(files)}`, text, path: guides[0]?.path };
}

/** Holds back a write whose rules the model has not seen. They come with the next request. */
export async function holdWrite(
  session: Session,
  paths: readonly string[],
): Promise<string | undefined> {
  const guides = new Set(paths.flatMap((path) => instructionsFor(session, path)));
  if (guides.size === 0) return undefined;
  touch(session, paths);
  const due = (await dueNotes(session)).filter(({ id }) => id.startsWith(NOTE));
  const unseen = [...guides].filter(({ path }) => due.some((note) => note.path === path));
  if (unseen.length === 0) return undefined;
  return "Not written yet: this project has instructions for that file, which follow. Make the call again, changed as far as they require.";
}

import { cached } from "../../base/cache/cached.ts";
import { byteLength, clip } from "../../base/text/bytes.ts";
import { digest } from "../../base/text/digest.ts";
import { notesIn } from "../../context/attach-notes.ts";
import { withoutBlocks } from "../../context/blocks/instructions.ts";
import type { RequestView } from "../../context/layout/request-view.ts";
import { refuse } from "../../guard/refuse.ts";
import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Note } from "../../session/note.ts";
import { type Step, tellOnce } from "../../session/step.ts";
import type { CallView, HistoryView, View } from "../../session/view.ts";
import type { Guide, Instruction } from "./files/guide.ts";
import { loadedByHost } from "./host-loaded.ts";
import { guidanceOf } from "./library.ts";
import { filesInUse, instructionsFor, touch } from "./working-set.ts";

/** The most that loads from the start, and again by `applyTo`, so that guidance cannot fill the window. */
export const MOST_BYTES = 100_000;
const GUIDE_NOTE = "guide ";
const LEFT_OUT_NOTE = "left out ";

export const measureOf = cached(({ body }: Guide) => ({
  bytes: body.trim() === "" ? 0 : byteLength(body),
  version: digest(body),
}));

/** The instructions that are Cleardesk's to send: all but those in the host's system prompt. */
export async function ownInstructions(view: View): Promise<Instruction[]> {
  const byHost = new Set(view.own.guides.delivered.byHost);
  const { instructions } = await guidanceOf(view);
  return instructions.filter((guide) => measureOf(guide).bytes > 0 && !byHost.has(guide.path));
}

export const noteHostInstructions: Step<HistoryView> = async (view) => {
  const { delivered } = view.own.guides;
  const byHost = await loadedByHost(view);
  return byHost.join() === delivered.byHost.join()
    ? []
    : [{ type: "delivered", ...delivered, byHost }];
};

/** Takes, in order, each that still fits. */
function fit(guides: readonly Instruction[]): Instruction[] {
  let room = MOST_BYTES;
  return guides.filter((guide) => {
    const { bytes } = measureOf(guide);
    if (bytes > room) return false;
    room -= bytes;
    return true;
  });
}

/** The instructions that apply to everything, for the system prompt. */
export async function standingInstructions(view: View): Promise<string[]> {
  return fit((await ownInstructions(view)).filter(({ always }) => always)).map(
    ({ file, body }) =>
      `Instructions from ${file}:\n${withoutBlocks(body, view.hiddenBlocks).trim()}`,
  );
}

/** By file, the id of its newest note in the request. */
type Delivered = Readonly<Record<string, string>>;

async function deliveredBy(view: RequestView): Promise<Delivered> {
  const notes = notesIn(view, await view.layout()).filter(({ id }) => id.startsWith(GUIDE_NOTE));
  return Object.fromEntries(notes.map(({ path, id }) => [path, id]));
}

/** The id follows from the one before, so that an edit which is undone is sent too. */
function noteOf(path: string, version: string, previous: string | undefined, text: string): Note[] {
  const stem = `${GUIDE_NOTE}${version} `;
  if (previous?.startsWith(stem)) return [];
  return [{ id: stem + digest(path, previous ?? ""), path, text }];
}

/** What the model should have been told and has not: new, changed and removed instructions. */
async function dueNotes(view: View, delivered: Delivered, files: Set<string>): Promise<Note[]> {
  const { own, project } = view;
  const guides = await ownInstructions(view);
  const matched = await instructionsFor(view, files);
  const always = guides.filter(({ always }) => always);
  // What the model has already keeps its room.
  const byFile = [
    ...guides.filter(({ always, path }) => !always && delivered[path]),
    ...guides.filter((guide) => matched.has(guide) && !delivered[guide.path]),
  ];
  const fitting = new Set([...fit(always), ...fit(byFile)]);
  const isFetched = (guide: Instruction) =>
    own.guides.fetched.has(guide.path) && measureOf(guide).bytes <= MOST_BYTES;
  const wanted = guides.filter((guide) => (fitting.has(guide) ? !guide.always : isFetched(guide)));
  const notes = wanted.flatMap((guide) => {
    const { path, file, body, applyTo } = guide;
    const scope = applyTo.length > 0 ? `, for ${applyTo.join(", ")}` : "";
    const change = delivered[path] ? ". They replace its earlier text" : "";
    const text = `Instructions from ${file}${scope}${change}:\n${body.trim()}`;
    return noteOf(path, measureOf(guide).version, delivered[path], text);
  });
  const present = new Set((await guidanceOf(view)).instructions.map(({ path }) => path));
  for (const [path, previous] of Object.entries(delivered)) {
    if (present.has(path) || view.exclusions.over(path)) continue;
    const text = `The instructions from ${project.name(path)} no longer apply.`;
    notes.push(...noteOf(path, "removed", previous, text));
  }
  const left = [...always, ...byFile].filter((guide) => !fitting.has(guide) && !isFetched(guide));
  if (left.length === 0) return notes;
  const names = clip(left.map(({ file }) => file).join(", "), 1000);
  const text = `These instructions apply too, but are too long to load. Read what you need of them: ${names}`;
  return [...notes, { id: LEFT_OUT_NOTE + digest(names), text, path: left[0]?.path }];
}

const hasGuides = async (view: View) =>
  view.own.guides.catalogue !== undefined || (await guidanceOf(view)).instructions.length > 0;

export const instructionNotes = async (
  view: RequestView,
  sent: () => readonly Entry[],
): Promise<Note[]> =>
  (await hasGuides(view)) ? dueNotes(view, await deliveredBy(view), filesInUse(view, sent())) : [];

/** Journals which instructions the request carries, for `holdFirstWrite`, which has no request. */
export const noteDeliveredInstructions: Step<RequestView> = async (view) => {
  if (!(await hasGuides(view))) return [];
  const { delivered } = view.own.guides;
  const notes = await deliveredBy(view);
  const isSame = JSON.stringify(notes) === JSON.stringify(delivered.notes);
  const isCut = [...view.own.notes.ids].some((id) => id.startsWith(LEFT_OUT_NOTE));
  const notice = `Over ${MOST_BYTES / 1000} kB of instructions apply, so the model is given only the names of some. Shorten them or narrow their applyTo; cleardesk lint shows their sizes.`;
  return [
    ...(isSame ? [] : [{ type: "delivered" as const, ...delivered, notes }]),
    ...(isCut ? tellOnce(view, notice) : []),
  ];
};

/** Holds back a write whose rules the model has not seen. They come with the next request. */
export const holdFirstWrite: Step<CallView> = async (view) => {
  const { action, own } = view;
  const guides = changesFiles(action) ? [...(await instructionsFor(view, action.paths))] : [];
  // A host that shows no requests would never carry the rules, and the write would wait for good.
  if (guides.length === 0 || !own.requests.last) return [];
  const files = new Set([...filesInUse(view, []), ...action.paths]);
  const isUnseen = (await dueNotes(view, own.guides.delivered.notes, files)).some(
    ({ id, path }) => id.startsWith(GUIDE_NOTE) && guides.some((guide) => guide.path === path),
  );
  const objection =
    "Not written yet: this project has instructions for that file, which follow. Make the call again, changed as far as they require.";
  return [
    ...(await touch(view, action.paths)),
    ...(isUnseen ? refuse(view, action.tool, objection) : []),
  ];
};

import { UserError } from "../../base/user-error.ts";
import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Feature, Tool } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import { ownInstructions } from "./host-loaded.ts";
import {
  dueNotes,
  holdWrite,
  MOST_BYTES,
  measureOf,
  standingInstructions,
} from "./instructions.ts";
import { doubtGuidance, followGuidance, guidanceOf, isLarge } from "./library.ts";
import { followRole, forbids, roleText } from "./role.ts";
import { filesIn, touch } from "./working-set.ts";

const readGuideTool: Tool = {
  name: "read_guide",
  description: "Load one of the project's guides by its name, or search them with a few words.",
  parameters: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
  offered: ({ state }) => Boolean(state.catalogue?.text),
  async run(session, input) {
    const { findGuide, searchGuides } = await import("./files/catalogue.ts");
    const { instructions } = guidanceOf(session);
    const query = String(input.name ?? "");
    const guide = findGuide(instructions, query);
    if (!guide) return searchGuides(instructions, query);
    if (measureOf(guide).bytes > MOST_BYTES)
      throw new UserError(`${guide.file} is too long to load. Read the part that you need.`);
    // The text goes as a note, which never expires and is sent once however it was called for.
    session.record({ type: "fetched", path: guide.path });
    return `${guide.file} is loaded: its text follows, unless you have it already. Its links are relative to it.`;
  },
};

/** Chooses the catalogue once. Only a marker over one of its files makes it choose again. */
async function fixCatalogue(session: Session, entries: readonly Entry[]): Promise<void> {
  const { catalogue: known } = session.state;
  const { generation } = session.shared;
  if (known?.text && known.generation === generation) return;
  if (known?.text && !known.paths.some((path) => session.exclusions.over(path))) {
    session.record({ type: "catalogue", text: known.text, paths: known.paths, generation });
    return;
  }
  const guides = (await ownInstructions(session)).filter(({ always }) => !always);
  if (guides.length === 0 && !known?.text) return;
  const task = entries.find(({ item }) => item.kind === "user")?.original.text ?? "";
  const text = (await import("./files/catalogue.ts")).catalogue(guides, task);
  const paths = guides.filter(({ id }) => text.includes(`\n- ${id}`)).map(({ path }) => path);
  session.record({ type: "catalogue", text, paths, generation });
}

export const guidance: Feature = {
  tools: [readGuideTool],
  refresh: followGuidance,
  notes: dueNotes,
  forbids,

  async begin(session, { agent }, entries) {
    const unsent = entries.slice(entries.findLastIndex(({ item }) => item.kind === "reply") + 1);
    if (isLarge(session) && unsent.some(({ item }) => item.kind === "user")) {
      doubtGuidance(session);
      await followGuidance(session);
    }
    followRole(session, agent, entries);
    await fixCatalogue(session, entries);
    touch(session, unsent.filter(({ item }) => item.kind !== "result").flatMap(filesIn));
  },

  async standing(session) {
    const { catalogue } = session.state;
    const parts = [...(await standingInstructions(session)), catalogue?.text, roleText(session)];
    return parts.filter(Boolean).join("\n\n");
  },

  async refuse(session, action) {
    if (forbids(session, action.tool))
      return `${action.tool} is not among the tools of the present agent or prompt. Do not retry; if the task needs it, tell the user.`;
    if (!changesFiles(action)) return undefined;
    await followGuidance(session);
    return holdWrite(session, action.paths);
  },

  async finish(session, action, failed) {
    if (action.kind === "read" && !failed) touch(session, action.paths);
    if (changesFiles(action) && action.paths.some((path) => /\.md$/i.test(path)))
      doubtGuidance(session);
  },

  async status({ state }) {
    return state.agent?.name ? [`Agent: ${state.agent.name}`] : [];
  },
};

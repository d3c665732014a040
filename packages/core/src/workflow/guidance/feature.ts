import { UserError } from "../../base/user-error.ts";
import type { Feature, Tool } from "../../session/feature.ts";
import type { Step } from "../../session/step.ts";
import type { HistoryView } from "../../session/view.ts";
import { MOST_BYTES, measureOf, ownInstructions, standingInstructions } from "./instructions.ts";
import { guidanceOf } from "./library.ts";
import { roleText } from "./role.ts";

const readGuideTool: Tool = {
  name: "read_guide",
  description: "Load one of the project's guides by its name, or search them with a few words.",
  parameters: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
  offered: ({ own }) => Boolean(own.guides.catalogue?.text),
  async run(view, input, { record }) {
    const { findGuide, searchGuides } = await import("./files/catalogue.ts");
    const { instructions } = await guidanceOf(view);
    const query = String(input.name ?? "");
    const guide = findGuide(instructions, query);
    if (!guide) return searchGuides(instructions, query);
    if (measureOf(guide).bytes > MOST_BYTES)
      throw new UserError(`${guide.file} is too long to load. Read the part that you need.`);
    // The text goes as a note, which never expires and is sent once however it was called for.
    await record([{ type: "fetched", path: guide.path }]);
    return `${guide.file} is loaded: its text follows, unless you have it already. Its links are relative to it.`;
  },
};

/** Chooses the catalogue once. Only a marker over one of its files makes it choose again. */
export const chooseCatalogue: Step<HistoryView> = async (view) => {
  const { catalogue: known } = view.own.guides;
  const { generation } = view.shared.markers;
  if (known?.text && known.generation === generation) return [];
  if (known?.text && !known.paths.some((path) => view.exclusions.over(path)))
    return [{ type: "catalogue", text: known.text, paths: known.paths, generation }];
  const guides = (await ownInstructions(view)).filter(({ always }) => !always);
  if (guides.length === 0 && !known?.text) return [];
  const task = view.entries.find(({ item }) => item.kind === "user")?.original.text ?? "";
  const text = (await import("./files/catalogue.ts")).catalogue(guides, task);
  const paths = guides.filter(({ id }) => text.includes(`\n- ${id}`)).map(({ path }) => path);
  return [{ type: "catalogue", text, paths, generation }];
};

export const guidance: Feature = {
  tools: [readGuideTool],

  async standing(view) {
    const always = await standingInstructions(view);
    const parts = [...always, view.own.guides.catalogue?.text, await roleText(view)];
    return parts.filter(Boolean).join("\n\n");
  },

  status: ({ own: { role } }) => (role.agent?.name ? [`Agent: ${role.agent.name}`] : []),
};

import { byteLength } from "../base/text/bytes.ts";
import type { Frame } from "../context/layout/layout.ts";
import type { RequestView } from "../context/layout/request-view.ts";
import { providerOf } from "../context/providers/table.ts";
import { isForbidden } from "../workflow/guidance/role.ts";
import { FEATURES, tools } from "./features.ts";

/** Works out what a request holds besides its history: our standing text, and which tools. */
export async function frameOf(view: RequestView): Promise<Frame> {
  const { request, project, entries, shared } = view;
  const { tools: native, prefix = "" } = project.host.dialect;
  const parts: (string | undefined)[] = [];
  for (const feature of FEATURES) parts.push(await feature.standing?.(view));
  const standing = parts.filter(Boolean).join("\n\n");

  const ours = tools
    .filter((tool) => isForbidden(view, prefix + tool.name) || !tool.offered(view))
    .map(({ name }) => prefix + name);
  const hosts = (request.tools ?? Object.keys(native)).filter((name) => isForbidden(view, name));
  const idleTools = [...new Set([...ours, ...hosts])];

  // Where the host adds its system prompt after planning, that prompt is not among the entries. We
  // edit it only for blocks and markers, so a change to those counts as a change to the prompt.
  const laterEdits =
    entries[0]?.item.kind === "system"
      ? []
      : [...view.hiddenBlocks, ...shared.markers.excluded.map(({ name }) => name)];
  return {
    standing,
    idleTools,
    size: request.overhead + byteLength(standing),
    identity: [standing, ...idleTools, ...laterEdits].join("\n"),
    bindsThinking: providerOf(request.model).bindsThinking ?? false,
  };
}

import { clip } from "../base/text/bytes.ts";
import { digest } from "../base/text/digest.ts";
import type { Entry } from "../history/ledger.ts";
import type { Decision } from "../session/step.ts";
import type { View } from "../session/view.ts";
import type { Exclusion } from "../workspace/markers/exclusion.ts";
import { refusal } from "../workspace/markers/refusal.ts";
import { assistCovers } from "./assist.ts";
import { noteMarker } from "./follow-markers.ts";

/** Why a call may not run: the exclusion that it reaches, or a message for the model. */
export type Objection = Exclusion | string;

export function wordRefusal(view: View, objection: Objection): string {
  if (typeof objection === "string") return objection;
  const repeat = view.own.screening.explained.has(objection.name);
  return refusal(objection, { repeat, assist: assistCovers(view, objection) });
}

/** The events that refuse a call. None if there is no objection. */
export function refuse(view: View, tool: string, objection: Objection | undefined): Decision[] {
  if (objection === undefined) return [];
  const text = wordRefusal(view, objection);
  const refused = { type: "refused", tool, digest: digest(text), text } as const;
  return typeof objection === "string"
    ? [{ ...refused, cause: clip(text, 80) }]
    : [
        ...noteMarker(view, objection),
        { ...refused, cause: objection.glob ? "glob" : "marker", directory: objection.name },
      ];
}

/** What the model can use in strict mode without anyone's consent. */
export function otherTools({ config, project }: View): string {
  const tasks = Object.keys(config.tasks);
  const builds = tasks.length > 0 ? `; run_task (${tasks.join(", ")})` : "";
  return `Use ${project.host.dialect.fileTools}; git_view for status, diff, log, show and blame; file_op to delete, move or make a directory${builds}.`;
}

/** Whether a result is one of our refusals, so that its call never ran. */
export const isRefusal = ({ own }: View, result: Entry | undefined): boolean =>
  Boolean(result?.failed && own.screening.refusals.has(digest(result.original.text)));

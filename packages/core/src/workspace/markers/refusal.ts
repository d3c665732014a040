import { clip } from "../../base/text/bytes.ts";
import { CONFIG_FILE } from "../../config/defaults.ts";
import { type Exclusion, exclusionName, MARKER } from "./exclusion.ts";

const REFUSAL_BYTES = 1024;
const NAME_BYTES = 200;

/** What the model is told instead of a result. It says nothing of the path that was asked for. */
export function refusal(exclusion: Exclusion, { repeat = false, assist = false } = {}): string {
  const { name, guidance, glob } = exclusion;
  const shown = exclusionName({
    ...exclusion,
    name: clip(name.replace(/\p{Cc}/gu, "?"), NAME_BYTES),
  });
  const place = name === "." ? "This project" : shown;
  if (repeat)
    return `${place} is still excluded. Do not retry.${assist ? " Use `assist`." : ""} If the work cannot go on, say what you need: the user can do it, or run /context-allow.`;
  const rule = glob
    ? `${CONFIG_FILE}: nothing that it matches can be read, searched or changed`
    : `${MARKER}: nothing in it can be read, listed, searched or changed`;
  const lines = [`${place} is excluded by ${rule}. Do not retry, by this or any other route.`];
  if (assist) lines.push("For its API, call the `assist` tool with a symbol's name.");
  // Tags count only as whole lines, so none survives being quoted.
  if (guidance)
    lines.push("The marker's text:", ...guidance.split(/\r\n?|\n/).map((line) => `> ${line}`));
  return clip(lines.join("\n"), REFUSAL_BYTES);
}

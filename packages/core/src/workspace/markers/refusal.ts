import { clip } from "../../base/text/bytes.ts";
import { type Exclusion, MARKER } from "./exclusion.ts";

const REFUSAL_BYTES = 1024;
const NAME_BYTES = 200;

/** What the model is told instead of a result. It says nothing of the path that was asked for. */
export function refusal(
  { name, guidance }: Exclusion,
  { repeat, assist }: { readonly repeat: boolean; readonly assist: boolean },
): string {
  const place =
    name === "." ? "This project" : `${clip(name.replace(/\p{Cc}/gu, "?"), NAME_BYTES)}/`;
  if (repeat) return `${place} is still excluded. Do not retry.${assist ? " Use `assist`." : ""}`;
  const lines = [
    `${place} is excluded by ${MARKER}: nothing in it can be read, listed, searched or changed. Do not retry, by this or any other route.`,
  ];
  if (assist) lines.push("For its API, call the `assist` tool with a symbol's name.");
  // Tags count only as whole lines, so none survives being quoted.
  if (guidance)
    lines.push("The marker's text:", ...guidance.split(/\r\n?|\n/).map((line) => `> ${line}`));
  return clip(lines.join("\n"), REFUSAL_BYTES);
}

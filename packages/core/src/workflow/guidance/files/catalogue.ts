import { byteLength, clip } from "../../../base/text/bytes.ts";
import type { Instruction } from "./guide.ts";
import { rank } from "./rank.ts";

const LARGEST_CATALOGUE = 3900;
const LONGEST_DESCRIPTION = 200;
const MOST_RESULTS = 10;
const HEADING = "Project guides. When one bears on the task, call read_guide with its name first.";

const entry = ({ id, description }: Instruction) =>
  `- ${id}${description && `: ${clip(description, LONGEST_DESCRIPTION)}`}`;

const footer = (count: number) =>
  `${count} more are not listed. To search them, give read_guide a few words instead of a name.`;

/**
 * Lists the guides that do not load by themselves, in under 4 KB; empty if there are none. While
 * all fit, the text does not depend on the task. Otherwise those nearest to the task are listed.
 * Build it once a session: a new text would change the cached prefix.
 */
export function catalogue(guides: readonly Instruction[], task: string): string {
  const offered = guides.filter((guide) => !guide.always);
  if (offered.length === 0) return "";
  const whole = [HEADING, ...offered.map(entry)].join("\n");
  if (byteLength(whole) <= LARGEST_CATALOGUE) return whole;
  let room = LARGEST_CATALOGUE - byteLength(`${HEADING}\n${footer(offered.length)}`);
  const lines: string[] = [];
  for (const { guide } of rank(offered, task)) {
    const line = entry(guide);
    room -= byteLength(line) + 1;
    if (room < 0) break;
    lines.push(line);
  }
  return [HEADING, ...lines, footer(offered.length - lines.length)].join("\n");
}

export function findGuide(guides: readonly Instruction[], name: string): Instruction | undefined {
  const wanted = name.trim().toLowerCase();
  const by = (key: "id" | "file" | "name") =>
    guides.find((guide) => guide[key].toLowerCase() === wanted);
  return by("id") ?? by("file") ?? by("name");
}

/** The answer for a model that gave words instead of a name. */
export function searchGuides(guides: readonly Instruction[], query: string): string {
  const hits = rank(guides, query).filter(({ score }) => score > 0);
  if (hits.length === 0) return "No guide has that name or those words. Try other words.";
  const lines = hits.slice(0, MOST_RESULTS).map((hit) => entry(hit.guide));
  const heading = `The nearest ${lines.length} of ${hits.length}. Call read_guide with a name.`;
  return [heading, ...lines].join("\n");
}

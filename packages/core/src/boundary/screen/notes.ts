import { byteLength, clip, formatBytes, plural } from "../../text/bytes.ts";
import type { Exclusion } from "../exclusion.ts";
import type { Line } from "./lines.ts";
import type { Withheld } from "./withheld.ts";

const GUIDANCE_BYTES = 300;

/** One span for each row of withheld lines. Guidance is given with a directory's first note. */
export function toSpans(text: string, lines: readonly Line[]): Withheld[] {
  const spans: Withheld[] = [];
  const guided = new Set<Exclusion>();
  for (let at = 0; at < lines.length; at++) {
    const { closed, start, string } = lines[at] as Line;
    if (!closed) continue;
    const first = at;
    for (let next = at + 1; lines[next]?.string === string; next++) {
      const line = lines[next] as Line;
      if (line.closed === closed && !line.kept) at = next;
      else if (line.text !== "" && line.text !== "--") break;
    }
    const { end } = lines[at] as Line;
    const size = `${plural(at - first + 1, "line")}, ${formatBytes(byteLength(text.slice(start, end)))}`;
    const guidance = guided.has(closed) ? "" : clip(inert(closed.guidance), GUIDANCE_BYTES);
    guided.add(closed);
    const note = `[Withheld: ${size} from excluded ${inert(closed.name)}/.${guidance && ` Its marker says: ${guidance}`}]`;
    spans.push({ start, end, note: string ? JSON.stringify(note).slice(1, -1) : note });
  }
  return spans;
}

/** On one line, and with no comment opener, text can hold no tag. */
const inert = (text: string) => text.replace(/\s+/g, " ").replaceAll("<!--", "<! --").trim();

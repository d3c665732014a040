import { byteLength, clip, formatBytes, plural } from "../../base/text/bytes.ts";
import type { Span } from "../../base/text/spans.ts";
import { type Exclusion, exclusionName } from "../markers/exclusion.ts";
import type { Line } from "./lines.ts";

const GUIDANCE_BYTES = 300;

interface Stretch {
  readonly exclusion: Exclusion;
  readonly first: Line;
  readonly last: Line;
  readonly count: number;
}

/** One span for each row of withheld lines. Guidance is given with a directory's first note. */
export function toSpans(text: string, layers: readonly (readonly Line[])[]): Span[] {
  const guided = new Set<Exclusion>();
  const stretches = layers.flatMap(stretchesOf).sort((a, b) => a.first.start - b.first.start);
  return stretches.map(({ exclusion, first: { start, string }, last: { end }, count }) => {
    const size = `${plural(count, "line")}, ${formatBytes(byteLength(text.slice(start, end)))}`;
    const guidance = guided.has(exclusion) ? "" : clip(inert(exclusion.guidance), GUIDANCE_BYTES);
    guided.add(exclusion);
    const advice = guidance && ` Its marker says: ${guidance}`;
    const note = `[Withheld: ${size} from excluded ${inert(exclusionName(exclusion))}.${advice}]`;
    return { start, end, note: string ? JSON.stringify(note).slice(1, -1) : note };
  });
}

function stretchesOf(lines: readonly Line[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let at = 0; at < lines.length; at++) {
    const first = lines[at] as Line;
    const from = at;
    if (!first.withheldFor) continue;
    for (let next = at + 1; lines[next]?.string === first.string; next++) {
      const line = lines[next] as Line;
      if (line.withheldFor === first.withheldFor && !line.kept) at = next;
      else if (line.text !== "" && line.text !== "--") break;
    }
    stretches.push({
      exclusion: first.withheldFor,
      first,
      last: lines[at] as Line,
      count: at - from + 1,
    });
  }
  return stretches;
}

/** On one line, and with no comment opener, text can hold no tag. */
const inert = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("<!--", "<! --")
    .trim();

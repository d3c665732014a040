/** `path:12:text` for a hit, and `path-12-text` for a line of context. */
const HIT = /^((?:[A-Za-z]:)?[^\s:]{0,300}?\.[A-Za-z]\w{0,7})(:\d+:|-\d+-)/;

/** Names each file once above its hits, as ripgrep does on a terminal. No line is lost. */
export function groupHits(output: string): string {
  const lines = output.split("\n");
  const paths = lines.map((line) => HIT.exec(line)?.[1]);
  let heading: string | undefined;
  return lines
    .map((line, at) => {
      const path = paths[at];
      if (line === "--") return line;
      if (path !== undefined && path === heading) return line.slice(path.length + 1);
      const wasGrouped = heading !== undefined;
      heading = path === paths[at + 1] ? path : undefined;
      const text = heading ? `${heading}\n${line.slice(heading.length + 1)}` : line;
      // A blank line ends a group, so that the next line cannot pass for one of its hits.
      return wasGrouped && line ? `\n${text}` : text;
    })
    .join("\n");
}

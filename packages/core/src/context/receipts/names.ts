import { cached } from "../../base/cache/cached.ts";
import { clip } from "../../base/text/bytes.ts";
import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Fact } from "../../journal/format/receipt.ts";
import type { View } from "../../session/view.ts";
import { mayOutlast } from "../layout/call-line.ts";
import { argumentsOf, labelOf } from "../recall/file-away.ts";

/** File names, and identifiers of several words: what a model gets wrong when it has to guess. */
const NAME =
  /\b(?:[\w-]{3,60}\.[a-z]{1,4}(?![\w(.])(?<=[/\s"'`][\w.-]+)|[A-Za-z][a-z\d]{0,30}(?:[a-z][A-Z]|_[a-z])\w{2,50})\b/g;
const MOST = { calls: 100, names: 400 };
const LABEL_BYTES = 40;
/** In so short a label, a path's folders would push out its file's name. */
const FOLDERS = /[\w./-]{4,200}\/(?=[\w.-])/g;

/** The most frequent first. */
const namesIn = cached((entry: Entry): string[] => {
  const counts = new Map<string, number>();
  const text = entry.item.kind === "call" ? argumentsOf(entry) : entry.original.text;
  for (const name of text.match(NAME) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
});

/** The names in the output and edits that are filed, less those that the request still shows. */
export function namesFiled(view: View, filed: readonly Entry[], kept: readonly Entry[]): Fact[] {
  const shown = new Set(kept.flatMap(namesIn));
  return filed
    .filter((entry) => entry.item.kind === "result")
    .slice(-MOST.calls)
    .flatMap((result): Fact[] => {
      const source = result.action && changesFiles(result.action) ? result.partner : result;
      if (!source || !mayOutlast(view, source)) return [];
      const names = namesIn(source)
        .filter((name) => !shown.has(name))
        .slice(0, MOST.names);
      const label = clip(labelOf(view, result).replace(FOLDERS, "…/"), LABEL_BYTES);
      return names.length > 0 ? [{ kind: "names", handle: source.handle, label, names }] : [];
    });
}

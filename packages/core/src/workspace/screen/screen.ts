import pLimit from "p-limit";
import { isWithin } from "../../base/files/paths.ts";
import { inSlices } from "../../base/slices.ts";
import type { Span } from "../../base/text/spans.ts";
import type { Exclusion } from "../markers/exclusion.ts";
import { findMatches, type GlobMatch } from "../markers/file-globs.ts";
import { workspaceTop } from "../markers/workspace-top.ts";
import { screenContent } from "./content.ts";
import { screenDiffs } from "./diffs.ts";
import { ExcludedSource } from "./excluded-source.ts";
import { dependenciesIn, directoryOf, type Hint, listedBy, printedBy } from "./hint.ts";
import { hasStrings, type Line, linesIn, readStrings } from "./lines.ts";
import { screenListings } from "./listings.ts";
import { screenLocations } from "./locations.ts";
import { Lookup } from "./lookup.ts";
import { MentionFinder } from "./mentions.ts";
import { toSpans } from "./notes.ts";
import { PermittedSource } from "./permitted-source.ts";

export type ScreenText = (text: string, hint?: Hint) => Span[];

const DEEPEST_JSON = 3;
const COMPLAINT = /^(?:fatal|cat|head|tail): /;

/**
 * Withholds excluded content by what it is, however it came. One serves all of a project's
 * sessions.
 */
export class Screen {
  readonly #root: string;
  readonly #excluded = new ExcludedSource();
  readonly #permittedNames = new Set<string>();
  /** By the directory that each covers. */
  readonly #permitted = new Map<string, PermittedSource>();
  readonly #inTurn = pLimit(1);

  /** `root` is absolute, with links resolved. */
  constructor(root: string) {
    this.#root = root;
  }

  /**
   * Resolves once the index holds the excluded source as it is now. If it rejects, there is no
   * screen, and the output must not be sent.
   */
  async prepare(exclusions: readonly Exclusion[]): Promise<ScreenText> {
    if (exclusions.length === 0) return () => [];
    // A refresh under way may already have passed a file that has since changed, so each call has
    // its own, after those before it.
    const matches = await this.#inTurn(() => this.#refresh(exclusions));
    const lookup = new Lookup(exclusions, this.#excluded, this.#permittedNames, matches);
    return (text, hint = {}) => {
      const finder = new MentionFinder(lookup, directoryOf(hint, this.#root));
      for (const path of dependenciesIn(hint, this.#root))
        if (!finder.over(path)) this.#permitted.get(this.#root)?.addDependency(path);
      return screenText(text, hint, finder, lookup);
    };
  }

  async #refresh(exclusions: readonly Exclusion[]): Promise<GlobMatch[]> {
    for (const { directory, glob } of exclusions)
      if (!glob) await inSlices(this.#excluded.refresh(directory));
    const matches = await findMatches(exclusions);
    await inSlices(this.#excluded.refreshMatches(matches));
    // An excluded sibling package has lines in common with the other siblings, too.
    const isLocal = exclusions.every(({ directory }) => isWithin(directory, this.#root));
    for (const top of new Set([this.#root, isLocal ? this.#root : workspaceTop(this.#root)])) {
      const source =
        this.#permitted.get(top) ?? new PermittedSource(top, this.#excluded, this.#permittedNames);
      this.#permitted.set(top, source);
      await source.refresh();
    }
    return matches;
  }
}

function screenText(text: string, hint: Hint, finder: MentionFinder, lookup: Lookup): Span[] {
  const { command = "", linesOnly } = hint;
  const printed = printedBy(command, finder);
  const listed = listedBy(command, finder);
  const judge = (lines: Line[]) => {
    screenDiffs(lines, finder, command);
    const mentions = lines.map((line) => (line.withheldFor ? undefined : finder.find(line.text)));
    screenLocations(lines, mentions, lookup);
    if (!linesOnly) screenListings(lines, mentions, lookup, listed);
    screenContent(lines, lookup);
    return lines;
  };
  /** Judges the text inside JSON. A string that is JSON in its turn goes whole or not at all. */
  const judgeStrings = (source: string, outer: readonly Line[], depth: number): Line[] => {
    const open = outer.filter(
      (line) => hasStrings(line) && !line.withheldFor && !lookup.hasLine(line.text),
    );
    const lines = judge(readStrings(source, open));
    for (const line of depth < DEEPEST_JSON ? lines : []) {
      if (!hasStrings(line) || line.withheldFor) continue;
      const inner = judgeStrings(line.text, linesIn(line.text), depth + 1);
      line.withheldFor = inner.find(({ withheldFor }) => withheldFor)?.withheldFor;
    }
    return lines;
  };

  const lines = linesIn(text);
  if (!printed) return toSpans(text, [judge(lines), judgeStrings(text, lines, 1)]);
  for (const line of lines) if (line.text && !COMPLAINT.test(line.text)) line.withheldFor = printed;
  return toSpans(text, [lines]);
}

import { plural } from "../../base/text/bytes.ts";
import type { Finding } from "./finding.ts";
import type { Inventory, Page } from "./inventory.ts";

const FEWEST_WORDS = 4;

interface Statement {
  readonly page: Page;
  readonly line: number;
}

/** One finding for each pair of files. The sentence is not quoted, since it may hold a secret. */
export function* checkOwnership({ pages }: Inventory): Generator<Finding> {
  const owners = new Map<string, Statement>();
  for (const page of pages) {
    const shared = new Map<Page, { line: number; ownerLine: number; more: number }>();
    for (const [sentence, line] of sentencesOf(page)) {
      const owner = owners.get(sentence);
      if (!owner) owners.set(sentence, { page, line });
      if (!owner || owner.page === page || areCopies(owner.page, page)) continue;
      const pair = shared.get(owner.page);
      if (pair) pair.more++;
      else shared.set(owner.page, { line, ownerLine: owner.line, more: 0 });
    }
    for (const [owner, { line, ownerLine, more }] of shared) {
      const others = more ? `, with ${plural(more, "other sentence")}` : "";
      const cause = `This rule is also stated at ${owner.file}:${ownerLine}${others}.`;
      yield {
        rule: "repeated-rule",
        file: page.file,
        line,
        cause,
        fix: "Keep it in one file and link to that.",
      };
    }
  }
}

/** Installers put one skill into the folder of each host, and a host loads only one of them. */
const areCopies = (a: Page, b: Page) =>
  a.kind === "skill" && b.kind === "skill" && a.guide?.id === b.guide?.id;

/** Case, emphasis, punctuation and line wrapping do not make a rule another rule. */
function* sentencesOf({ paragraphs, firstLine }: Page): Generator<[string, number]> {
  for (const paragraph of paragraphs) {
    let line = firstLine + paragraph.line;
    for (const sentence of paragraph.text.toLowerCase().split(/(?<=[.!?。]\s)/)) {
      const words = sentence.match(/[a-z0-9\u00c0-\u1fff]+|[\u3040-\ud7af]/g) ?? [];
      const introducesAList = sentence.trimEnd().endsWith(":");
      if (words.length >= FEWEST_WORDS && !introducesAList) yield [words.join(" "), line];
      line += sentence.split("\n").length - 1;
    }
  }
}

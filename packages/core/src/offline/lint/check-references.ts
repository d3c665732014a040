import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { compilePattern } from "../../workflow/guidance/files/apply-to.ts";
import { COPILOT_INSTRUCTIONS } from "../../workflow/guidance/files/discover.ts";
import { findPromptAgent } from "../../workflow/guidance/files/prompt-agent.ts";
import type { Finding } from "./finding.ts";
import type { Inventory } from "./inventory.ts";

/** A URL, or a placeholder that stands for one. */
const NOT_A_FILE = /^[a-z][a-z0-9+.-]*:|^\/\/|[{}<>$*]/i;
const LONGEST_LINK = 1000;
const MENTION = /`([a-z0-9]+(?:-[a-z0-9]+)+)`\*{0,2} (skill|agent|prompt)\b/gi;

export function* checkLinks({ root, exclusions, pages }: Inventory): Generator<Finding> {
  for (const { file, path, links, firstLine } of pages)
    for (const { line, text } of links) {
      const [target] = text.split(/[#?]/);
      if (!target || NOT_A_FILE.test(target) || target.length > LONGEST_LINK) continue;
      const place = { file, line: firstLine + line };
      const end = join(target.startsWith("/") ? root : dirname(path), target.replaceAll("\\", "/"));
      const closed = exclusions.over(end);
      if (closed) {
        const cause = `The link leads into ${closed.name}, which the model cannot read.`;
        yield { rule: "closed-link", ...place, cause, fix: "Link to something outside it." };
      } else if (!existsSync(end)) {
        const fix = "Correct or remove the link. It is relative to this file.";
        yield { rule: "dangling-link", ...place, cause: `${target} does not exist.`, fix };
      }
    }
}

export function* checkMentions({ pages }: Inventory): Generator<Finding> {
  const known = new Set(
    pages.flatMap(({ kind, guide }) =>
      [guide?.id, guide?.name].map((name) => `${kind} ${name}`.toLowerCase()),
    ),
  );
  for (const { kind, file, paragraphs, firstLine } of pages)
    for (const { line, text } of kind === "instruction" || kind === "context" ? paragraphs : [])
      for (const [, name, what] of text.includes("`") ? text.matchAll(MENTION) : [])
        if (!known.has(`${what} ${name}`.toLowerCase())) {
          const cause = `The project has no ${what} "${name}".`;
          yield {
            rule: "dangling-mention",
            file,
            line: firstLine + line,
            cause,
            fix: "Add it or correct the name.",
          };
        }
}

export function* checkFields({ pages, files, guidance }: Inventory): Generator<Finding> {
  const matchesAFile = fileMatcher(files);
  for (const { file, guide, document } of pages) {
    const at = (key: string) => ({ file, line: document?.lineOf(key) ?? 1 });
    if (guide?.kind === "prompt" && !findPromptAgent(guide, guidance.agents)) {
      const cause = `No agent has the name or file stem "${guide.agent}".`;
      yield {
        rule: "missing-agent",
        ...at("agent"),
        cause,
        fix: "Add the agent or correct the name.",
      };
    }
    if (guide?.kind !== "instruction" || file === COPILOT_INSTRUCTIONS) continue;
    if (!document?.fields.description) {
      const cause =
        "There is no description, so the model can choose it only by its name and heading.";
      yield {
        rule: "missing-description",
        ...at("description"),
        cause,
        fix: 'Add "description:" to the front matter.',
      };
    }
    if (!guide.always && guide.applyTo.length > 0 && !guide.applyTo.some(matchesAFile)) {
      const cause = `No file matches ${guide.applyTo.join(", ")}.`;
      yield {
        rule: "unmatched-apply-to",
        ...at("applyTo"),
        cause,
        fix: "Correct the pattern or remove the file.",
      };
    }
  }
}

function fileMatcher(files: readonly string[]): (pattern: string) => boolean {
  const paths = files.map((file) => file.toLowerCase());
  // One search of all the names rules out most dead patterns far faster than a test of each.
  const all = paths.join("\n");
  const answers = new Map<string, boolean>();
  return (pattern) => {
    const answer =
      answers.get(pattern) ??
      compilePattern(pattern).some((glob) => all.includes(glob.literal) && paths.some(glob.test));
    answers.set(pattern, answer);
    return answer;
  };
}

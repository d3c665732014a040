import { compilePattern } from "../../workflow/guidance/files/apply-to.ts";
import { COPILOT_INSTRUCTIONS } from "../../workflow/guidance/files/discover.ts";
import { findPromptAgent } from "../../workflow/guidance/files/prompt-agent.ts";
import type { Finding } from "./finding.ts";
import type { Inventory } from "./inventory.ts";

const MENTION = /`([a-z0-9]+(?:-[a-z0-9]+)+)`\*{0,2} (skill|agent|prompt)\b/gi;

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
      const cause = `No agent has the name or file stem "${guide.agent}", so the prompt cannot run.`;
      yield {
        rule: "missing-agent",
        ...at("agent"),
        cause,
        fix: "Add the agent or correct the name.",
      };
    }
    if (guide?.kind !== "instruction" || file === COPILOT_INSTRUCTIONS) continue;
    const isRule = guide.origin === "rule-folder";
    if (!isRule && !document?.fields.description) {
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
        ...at(isRule ? "paths" : "applyTo"),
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

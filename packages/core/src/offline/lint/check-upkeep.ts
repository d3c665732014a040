import { findSecrets } from "../../base/secrets/find-secrets.ts";
import { CONFIG_FILE } from "../../config/defaults.ts";
import { splitLines } from "../../history/tags.ts";
import { takeCensus } from "./census.ts";
import type { Finding } from "./finding.ts";
import type { Inventory, Page } from "./inventory.ts";
import { untouchedFor } from "./untouched.ts";

/** The Agent Skills specification's advice, applied to all that loads only when called for. */
const MOST_LINES_ON_CALL = 500;

/** Nothing tells `postgres://app:secret@db` in a sample from a real one. */
const PASSWORD_IN_URL = ["basicauth", "database-connection-string"];
const SAMPLE = /example|your|xxxx|12345|abcde/i;

export async function secretsIn({ file, text }: Pick<Page, "file" | "text">): Promise<Finding[]> {
  const lines = text.split("\n");
  return (await findSecrets(text, file, { trustComments: true })).map(({ line, kind }) => ({
    rule: "secret",
    file,
    line,
    cause: `This looks like a credential (${kind}).`,
    fix: "Remove and revoke it. For an example, add <!-- secretlint-disable-line --> to the line.",
    // A private key starts on the line below its header.
    isCertain:
      !PASSWORD_IN_URL.includes(kind) &&
      looksIssued(lines.slice(line - 1, kind === "privatekey" ? line + 1 : line).join("\n")),
  }));
}

/** Whether a text holds a long, varied run of characters, unlike `xoxb-your-token` or `ghp_xxxx…`. */
function looksIssued(text: string): boolean {
  const runs = text.match(/[A-Za-z0-9+/]{20,}/g) ?? [];
  return runs.some((run) => new Set(run).size > 10 && /\d/.test(run) && !SAMPLE.test(run));
}

export async function* checkSecrets({ pages }: Inventory): AsyncGenerator<Finding> {
  for (const page of pages) yield* await secretsIn(page);
}

export function* checkSize(inventory: Inventory): Generator<Finding> {
  const { budget } = inventory.config.guidance;
  for (const { kind, file, text } of inventory.pages) {
    const limit = kind === "instruction" || kind === "context" ? budget.lines : MOST_LINES_ON_CALL;
    const { length } = splitLines(text.trimEnd());
    if (length > limit) {
      const cause = `It has ${length} lines, and the limit is ${limit}.`;
      yield {
        rule: "too-long",
        file,
        line: limit + 1,
        cause,
        fix: "Move examples and detail to a linked file.",
      };
    }
  }
  const { always, files } = takeCensus(inventory);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const measures = [
    ["alwaysBytes", always, "always", "are loaded in every session"],
    ["totalBytes", total, "bytes", "of instructions exist"],
  ] as const;
  for (const [key, bytes, share, what] of measures)
    if (bytes > (budget[key] ?? Infinity))
      yield {
        rule: "over-budget",
        file: files.toSorted((a, b) => b[share] - a[share])[0]?.file ?? CONFIG_FILE,
        line: 1,
        cause: `${bytes} bytes ${what}, and the budget is ${budget[key]}. This file has the largest share.`,
        fix: `Trim it, or raise guidance.budget.${key}.`,
      };
}

export async function* checkAge({ root, config, pages }: Inventory): AsyncGenerator<Finding> {
  const { staleDays } = config.guidance.budget;
  const stale = await untouchedFor(root, staleDays);
  const cause = `Its last commit is over ${staleDays} days old.`;
  for (const { file } of pages)
    if (stale.has(file))
      yield {
        rule: "stale",
        file,
        line: 1,
        cause,
        fix: "Check that it still holds; update or remove it.",
      };
}

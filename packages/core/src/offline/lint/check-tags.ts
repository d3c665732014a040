import { causeAndFix, type Finding } from "./finding.ts";
import type { Inventory } from "./inventory.ts";

export const blockNames = ({ pages }: Inventory): Set<string> =>
  new Set(pages.flatMap(({ tags }) => tags.blocks.map(({ name }) => name)));

export function* checkTags(inventory: Inventory): Generator<Finding> {
  const defined = blockNames(inventory);
  for (const { file, kind, tags, lines, firstLine, indentedCode } of inventory.pages) {
    for (const { code, line, message, fix } of tags.problems)
      yield {
        rule: `tag-${code}`,
        file,
        line: firstLine + line,
        ...causeAndFix(message, "Mend the tag."),
        // With no clear reading, a near miss may be prose: <!-- Block IDs must be unique -->.
        isCertain: code !== "near-miss" || (fix !== undefined && !indentedCode.has(line)),
        // Indented code may be an example, which `--fix` must not turn into a live tag.
        ...(fix && !indentedCode.has(line) && { replacement: fix }),
      };
    const idle = new Set(
      tags.discards.filter((name) => kind !== "lifecycle" || !defined.has(name)),
    );
    for (const [at, text] of idle.size > 0 ? lines.entries() : []) {
      const name = /^<!--DISCARD_BLOCK:(.*)-->/.exec(text)?.[1];
      if (!name || !idle.delete(name)) continue;
      const advice =
        kind === "lifecycle"
          ? {
              cause: `No file defines the block "${name}".`,
              fix: "Correct the name or remove the tag.",
            }
          : {
              cause: "A discard tag does nothing here.",
              fix: `Move it to ${inventory.config.lifecycleFile}.`,
            };
      yield { rule: "idle-discard", file, line: firstLine + at, ...advice };
    }
  }
}

// https://platform.claude.com/docs/en/build-with-claude/preserved-thinking/prefix-checks
import { type Block, type Body, blocksOf } from "./anthropic-body.ts";
import { digest, sign, verify } from "./signature.ts";

/** What a signature records. Models that do not bind thinking record only the text. */
interface Binding {
  text: string;
  /** The size of the real thinking, of which the text is at most a summary. */
  tokens: number;
  /** The system prompt, the tools and all earlier content, thinking aside. */
  prefix?: string;
  /** The thinking block before this one, of those that the model was given. */
  previous?: string | undefined;
}

export interface Audit {
  /** Where the first block is that the provider did not write as it stands. */
  altered?: string;
  /** Where the blocks are that fail the prefix check. */
  unbound: string[];
  /** Signs the thinking of an answer to this request. */
  signNext(thinking: string, tokens: number): string;
}

/** Claude models from 5.1 on, in any family. */
function bindsThinking(model: string): boolean {
  const [, major, minor = 0] = /claude-[a-z]+-(\d+)(?:[.-](\d{1,2})(?!\d))?/.exec(model) ?? [];
  return Number(major) * 100 + Number(minor) >= 501;
}

/** Leaves out what the check ignores: cache markers, and blanks around text. */
function comparable(content: string | Block[] | undefined): object[] {
  return blocksOf(content)
    .filter(({ type, text }) => type !== "text" || text?.trim())
    .map((block) => ({
      ...block,
      cache_control: undefined,
      text: block.text?.trim(),
      content: comparable(block.content),
    }));
}

export const thinkingTokens = ({ signature }: Block): number =>
  verify<Binding>(signature)?.tokens ?? 0;

export function auditThinking({ model, system, tools = [], messages }: Body): Audit {
  const binds = bindsThinking(model);
  const toolSet = tools
    .filter((tool) => !tool.defer_loading)
    .map((tool) => digest({ ...tool, cache_control: undefined }))
    .sort();
  let prefix = digest([comparable(system), toolSet]);
  let previous: string | undefined;
  const audit: Audit = {
    unbound: [],
    signNext: (thinking, tokens) =>
      sign({ text: digest(thinking), tokens, ...(binds && { prefix, previous }) }, tokens),
  };

  for (const [m, { role, content }] of messages.entries()) {
    for (const [b, block] of blocksOf(content).entries()) {
      if (block.type !== "thinking") {
        if (binds) for (const part of comparable([block])) prefix = digest([prefix, role, part]);
        continue;
      }
      const place = `messages.${m}.content.${b}`;
      const binding = verify<Binding>(block.signature);
      if (binding?.text !== digest(block.thinking ?? "")) {
        audit.altered ??= place;
      } else if (binds && binding.prefix) {
        // The first block may name any predecessor: thinking can be removed from the start.
        const chained = previous === undefined || binding.previous === previous;
        if (chained && binding.prefix === prefix) previous = digest(binding);
        else audit.unbound.push(place);
      }
    }
  }
  return audit;
}

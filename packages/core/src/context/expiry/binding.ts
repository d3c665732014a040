import type { Model } from "../../contract/item.ts";

const CLAUDE = /claude-(?:([a-z]+)-)?(\d+)(?:[.-](\d)(?!\d))?/;
/** Behind Anthropic's protocol these bind nothing, and some reject a call without its thinking. */
const OTHER_VENDORS = /kimi|minimax|deepseek|glm|qwen|mimo|gpt|gemini|grok|llama|mistral/;

/**
 * Whether thinking blocks are valid only under the exact prefix that produced them: from Claude
 * Fable and Mythos 5.1, and the other families from 5.5. An alias is assumed to be such a model.
 * https://platform.claude.com/docs/build-with-claude/preserved-thinking
 */
export function bindsThinking(model: Model): boolean {
  const id = model.id.toLowerCase();
  const [, family, major, minor = "0"] = CLAUDE.exec(id) ?? [];
  if (!major) return /anthropic/i.test(model.protocol) && !OTHER_VENDORS.test(id);
  return Number(`${major}.${minor}`) >= (family === "fable" || family === "mythos" ? 5.1 : 5.5);
}

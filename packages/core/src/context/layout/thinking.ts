import { crc32 } from "node:zlib";
import type { Model } from "../../contract/item.ts";
import { DROPPED, type Entry, type Form } from "../../history/ledger.ts";
import type { State } from "../../journal/state.ts";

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

const prints = new WeakMap<Form, string>();

function printOf({ form, original, handle }: Entry): string {
  if (form === original) return handle;
  const print = prints.get(form) ?? String(crc32(form.text + JSON.stringify(form.input ?? "")));
  prints.set(form, print);
  return print;
}

/**
 * Drops each thinking block whose prefix is no longer what the model saw, as the provider's own
 * check would find. `head` stands for all that comes before the entries. Returns the name of the
 * whole prefix, to be journalled with this request.
 */
export function dropStaleThinking(entries: readonly Entry[], head: string, state: State): number {
  let prefix = crc32(head);
  let valid = false;
  for (const entry of entries) {
    if (entry.item.kind === "thinking" && !valid) entry.form = DROPPED;
    if (!entry.form.dropped) prefix = crc32(printOf(entry), prefix);
    const { kind } = entry.item;
    if (kind !== "reply" && kind !== "thinking" && kind !== "prose" && kind !== "call")
      valid = state.requests.get(entry.key)?.prefix === prefix;
  }
  return prefix;
}

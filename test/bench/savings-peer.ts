// The default rule of Anthropic's context editing, emulated in the scripted provider.
// https://platform.claude.com/docs/en/build-with-claude/context-editing
export const TRIGGER_TOKENS = 100_000;
const KEPT = 3;

interface Body {
  messages: { content: string | { type: string; content?: unknown }[] }[];
}

/** What is cleared stays cleared, and no more goes until the next trigger: the cheaper reading. */
export function clearOldResults(lastPromptTokens: () => number): (raw: string) => string {
  let cleared = 0;
  return (raw) => {
    const body: Body = JSON.parse(raw);
    const results = body.messages
      .flatMap(({ content }) => (typeof content === "string" ? [] : content))
      .filter(({ type }) => type === "tool_result");
    if (lastPromptTokens() > TRIGGER_TOKENS) cleared = Math.max(cleared, results.length - KEPT);
    for (const result of results.slice(0, cleared)) result.content = "[cleared]";
    return JSON.stringify(body);
  };
}

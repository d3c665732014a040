import type { Config } from "@opencode-ai/plugin";

/**
 * OpenCode 1.19.5 sends every command and every compaction to a model. This one lives in the
 * process and says what it is handed, so neither makes a request.
 */
export const LOCAL = { providerID: "cleardesk", modelID: "local" };
export const isLocalModel = ({ providerID }: { providerID: string }): boolean =>
  providerID === LOCAL.providerID;
export const SESSION_HEADER = "x-cleardesk-session";

/**
 * The part that sends its message to the local model. It is synthetic, so that it does not make
 * the host ask a real model for a title.
 */
export const askLocal = (text: string) => ({
  type: "text",
  text,
  synthetic: true,
  metadata: { cleardesk: true },
});

export const asksLocal = (part: object): boolean =>
  Reflect.get(part, "metadata")?.cleardesk === true;

const NOT_A_MODEL = "Cleardesk's local model only answers its own commands. Choose another model.";

export class LocalModel {
  /** By session, the messages with which its next requests are answered. */
  readonly #replies = new Map<string, object[]>();

  /** Sets what the session's next request gets. */
  say(session: string, content: string): void {
    this.#replies.set(session, [{ content }]);
  }

  /** Makes the session's next turn one call to a tool. */
  call(session: string, name: string, input: object): void {
    const call = { name, arguments: JSON.stringify(input) };
    const calls = [{ index: 0, id: "call_cleardesk", type: "function", function: call }];
    this.#replies.set(session, [{ tool_calls: calls }, { content: "" }]);
  }

  register(config: Config): void {
    const fetch = async (_url: unknown, init?: RequestInit) => {
      const session = new Headers(init?.headers).get(SESSION_HEADER) ?? "";
      const [reply = { content: NOT_A_MODEL }, ...rest] = this.#replies.get(session) ?? [];
      if (rest.length > 0) this.#replies.set(session, rest);
      else this.#replies.delete(session);
      const finish_reason = "tool_calls" in reply ? "tool_calls" : "stop";
      const chunk = {
        choices: [{ index: 0, delta: { role: "assistant", ...reply }, finish_reason }],
      };
      return new Response(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`, {
        headers: { "content-type": "text/event-stream" },
      });
    };
    config.provider = {
      ...config.provider,
      [LOCAL.providerID]: {
        name: "Cleardesk",
        npm: "@ai-sdk/openai-compatible",
        options: { baseURL: "http://127.0.0.1/unused", apiKey: "none", fetch },
        models: {
          [LOCAL.modelID]: {
            name: "Cleardesk (commands only)",
            limit: { context: 1e8, output: 1e6 },
          },
        },
      },
    };
    config.enabled_providers?.push(LOCAL.providerID);
  }
}

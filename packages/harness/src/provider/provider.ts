import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import type { Charge } from "@cleardesk/billing";
import { anthropic } from "./anthropic.ts";
import { Billing, tokensIn } from "./billing.ts";
import type { Call, NativeCall, Tools } from "./calls.ts";
import { gemini } from "./gemini.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";
import type { Answer, Conversation, Protocol, ProtocolId, Usage } from "./protocol.ts";
import { type KindOf, type RecordedRequest, recordRequest, resultsIn } from "./request.ts";

interface Success {
  text?: string;
  thinking?: string;
  /** The size of the real thinking, of which `thinking` is the summary. By default, the same. */
  thinkingTokens?: number;
  calls?: Call[];
  /** Reported in place of the request's charge. Input counts that it leaves out are then 0. */
  usage?: Partial<Usage>;
  /** After the text, the connection breaks, or it stalls and this function is called. */
  interrupt?: "break" | (() => unknown);
}

interface Failure {
  status: number;
  message?: string;
  /** Whether the host is told to try again at once. OpenCode 1.19.5 retries a 5xx regardless. */
  retry?: boolean;
}

type FixedReply = Success | Failure | { hang: true };
export type Reply = FixedReply | ((request: RecordedRequest) => FixedReply | Promise<FixedReply>);

export interface ProviderOptions {
  /** Sees every request as it arrives. */
  onRequest?: (request: RecordedRequest) => void;
  /** False leaves the lists of requests empty, so that a long run holds no bodies. */
  keepRequests?: boolean;
  /** The answer to requests for a summary. */
  summary?: Reply;
  /** The clock by which cache entries expire, in milliseconds. */
  now?: () => number;
  /** Changes a request's body before the provider looks at it, as a feature of the server may. */
  editBody?: ((raw: string) => string) | undefined;
}

/** What the provider must know of the host that it serves. */
interface Client {
  tools: Partial<Tools>;
  kindOf: KindOf;
  respell?(call: NativeCall, request: RecordedRequest): NativeCall;
  present?(body: object): Conversation;
}

const PROTOCOLS: Record<ProtocolId, Protocol> = {
  "openai-chat": openaiChat,
  anthropic,
  "openai-responses": openaiResponses,
  gemini,
};

// OpenCode 2.2.5 asks again when a summary has none of its template's headings, and Claude Code
// when it lacks the tags.
const SUMMARY = { text: "<summary>\n## Objective\nScripted summary\n</summary>" };
const TITLE = { text: "Scripted title" };

const NO_INPUT = { input: 0, cacheRead: 0, cacheWrite: 0, hourWrite: 0 };

const inputUsage = ({ plain, read, written, writtenForHour }: Charge) => ({
  input: plain,
  cacheRead: read,
  cacheWrite: written + writtenForHour,
  hourWrite: writtenForHour,
});

/** A model provider on loopback that answers from a script and records what it is sent. */
export class Provider {
  readonly requests: RecordedRequest[] = [];
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((fault: Error) => {
      this.#faults.push(fault);
      fail(response, { status: 400, message: fault.message });
    });
  });
  readonly #host: Client;
  readonly #options: ProviderOptions;
  readonly #faults: Error[] = [];
  readonly #billing = new Billing();
  #replies: Reply[] = [];
  #answers = 0;

  private constructor(host: Client, options: ProviderOptions) {
    this.#host = host;
    this.#options = options;
  }

  static async start(host: Client, options: ProviderOptions = {}): Promise<Provider> {
    const provider = new Provider(host, options);
    await once(provider.#server.listen(0, "127.0.0.1"), "listening");
    return provider;
  }

  url(protocol: ProtocolId): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${protocol}`;
  }

  /**
   * Answers from `replies` while `action` runs. Throws if a request was invalid or a reply threw.
   */
  async play<Result>(replies: Reply[], action: () => Promise<Result>) {
    const first = this.requests.length;
    this.#replies = [...replies];
    const result = await action();
    const [fault] = this.#faults.splice(0);
    if (fault) throw fault;
    return { ...result, requests: this.requests.slice(first) };
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const protocol = PROTOCOLS[incoming.url?.split("/")[1] as ProtocolId];
    if (!protocol) throw new Error(`The scripted provider does not serve ${incoming.url}`);
    // A host that is aborted or killed while sending has made no request.
    const sent = await readText(incoming).catch(() => undefined);
    if (sent === undefined) return;
    const raw = this.#options.editBody?.(sent) ?? sent;

    const request = recordRequest(protocol, raw, incoming.headers, this.#host.kindOf, (prompt) =>
      this.#billing.charge(prompt, (this.#options.now ?? Date.now)()),
    );
    const shown = this.#host.present?.(request.body);
    if (shown) Object.assign(request, shown, { results: resultsIn(shown) });
    if (this.#options.keepRequests !== false) this.requests.push(request);
    this.#options.onRequest?.(request);
    if (request.rejected) throw new Error(`The provider rejected a request: ${request.rejected}`);

    const next = this.#nextReply(request);
    const reply = typeof next === "function" ? await next(request) : next;
    if ("hang" in reply) return;
    if ("status" in reply) return fail(response, reply);

    const events = protocol.stream(this.#answer(reply, request), request.body);
    response.writeHead(200, { "content-type": "text/event-stream" });
    const { text = "", interrupt } = reply;
    const last = interrupt && events.findIndex((event) => JSON.stringify(event).includes(text));
    for (const event of last === undefined ? events : events.slice(0, last + 1)) {
      if ("type" in event) response.write(`event: ${event.type}\n`);
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    }
    if (interrupt === "break") response.write("\n", () => response.socket?.end());
    else if (interrupt) response.write("\n", interrupt);
    else response.end(protocol === openaiChat ? "data: [DONE]\n\n" : "");
  }

  #nextReply({ kind }: RecordedRequest): Reply {
    if (kind === "title") return TITLE;
    if (kind === "summary") return this.#options.summary ?? SUMMARY;
    return this.#replies.shift() ?? { text: "done" };
  }

  #answer(reply: Success, request: RecordedRequest): Answer {
    const { text = "", thinking, calls = [], usage = {} } = reply;
    const { thinkingTokens = tokensIn(thinking ?? "") } = reply;
    const id = String(++this.#answers);
    const { respell = (call: NativeCall) => call } = this.#host;
    const native = calls.map((call, index) => ({
      id: `call_${id}_${index}`,
      ...respell(call(this.#host.tools), request),
    }));
    const output = tokensIn(text + JSON.stringify(native)) + thinkingTokens;
    const isScripted = (usage.input ?? usage.cacheRead ?? usage.cacheWrite) !== undefined;
    const input = isScripted ? NO_INPUT : inputUsage(request.charge);
    return {
      id,
      text,
      thinking,
      thinkingTokens,
      calls: native,
      usage: { ...input, output, ...usage },
    };
  }
}

function fail(response: ServerResponse, failure: Failure): void {
  const { status, message = "Scripted failure", retry = false } = failure;
  response.writeHead(status, {
    "content-type": "application/json",
    "x-should-retry": String(retry),
    "retry-after-ms": "1",
  });
  const type = status < 500 ? "invalid_request_error" : "api_error";
  response.end(JSON.stringify({ type: "error", error: { type, message } }));
}

/**
 * A provider request in no host's terms: a flat list of items, in the order sent. An adapter
 * builds the list, and applies the plan that comes back to its outgoing copy.
 */
export interface Request {
  readonly items: readonly Item[];
  readonly model: Model;
  /** Bytes that are sent but are not items: tool schemas, and a prompt that the host adds later. */
  readonly overhead: number;
  /** False where the user has taken `recall` from the model. Nothing then expires by age. */
  readonly canRecall: boolean;
  /** A side request, such as a title. It is filtered like any other, but moves nothing. */
  readonly aside?: boolean;
  /** Where the host has agents. */
  readonly agent?: HostAgent | undefined;
  /** The tools on offer, where the host says. */
  readonly tools?: readonly string[];
  /** The adapter will pass this request's body through `markCache`, and a mark is spare. */
  readonly marksCache?: boolean;
  /** When the host last renewed the provider's cache by itself, in epoch milliseconds. */
  readonly warmedAt?: number | undefined;
}

/** A compaction that the host has started. */
export interface Compaction extends Pick<Request, "items"> {
  /** The items to replace. The host keeps those from `until` on, and a branch starts at `from`. */
  readonly from?: number;
  readonly until?: number | undefined;
  /** The host keeps later history that is not among the items, so all of these were answered. */
  readonly hasTail?: boolean;
  /** The user did not ask for it, so the model's work is under way. */
  readonly isAutomatic?: boolean | undefined;
  /** What the user gave to the command that started it. */
  readonly instructions?: string | undefined;
}

export interface HostAgent {
  readonly name: string;
  /** It is one of the agents that Cleardesk offered to the host. */
  readonly offered?: boolean | undefined;
  /** Set where the host's permissions keep the agent from editing some files freely, or any. */
  readonly edits?: "some" | "none" | undefined;
}

export type Item = Text | Media | Reply | Call | Result;

export interface Text {
  /**
   * `injected` is in the user's role but was put there by the host, as attachments are. `summary`
   * stands for history that the host compacted away.
   */
  readonly kind: "system" | "user" | "injected" | "summary" | "prose" | "thinking";
  readonly text: string;
  /** The file that the text came from, where the host says so apart from the text. */
  readonly path?: string | undefined;
  /** The command that the user ran to get it. */
  readonly command?: string | undefined;
}

export interface Attachment {
  readonly mime: string;
  /** Base64. */
  readonly data: string;
}

export interface Media extends Attachment {
  readonly kind: "media";
  readonly path?: string | undefined;
}

/** Opens an assistant message. Its prose, thinking and calls follow as items of their own. */
export interface Reply {
  readonly kind: "reply";
  /** False after an error or an abort. */
  readonly complete: boolean;
  /** It has parts that are not items, such as a search that the provider ran, so it must stay. */
  readonly hasMore?: boolean;
}

export type Input = Readonly<Record<string, unknown>>;

export interface Call {
  readonly kind: "call";
  readonly id: string;
  readonly tool: string;
  readonly input: Input;
}

export interface Result {
  readonly kind: "result";
  /** The call's id. */
  readonly id: string;
  readonly text: string;
  readonly failed: boolean;
  /** A command's exit status, where the host keeps it apart from the text. */
  readonly exit?: number | undefined;
  readonly media?: readonly Attachment[] | undefined;
}

export interface Model {
  readonly id: string;
  /** The host's name for the wire protocol or its package. */
  readonly protocol: string;
  /** Limits in tokens. Zero when unknown. */
  readonly context: number;
  readonly output: number;
  readonly input?: number | undefined;
  /** Where the host compacts on its own, if that can be well short of the window. */
  readonly compactsAt?: number | undefined;
  /** In dollars for a million tokens. */
  readonly prices?:
    | { input: number; cacheRead: number; cacheWrite: number; output?: number }
    | undefined;
  /** Above so many tokens, the whole prompt costs `factor` times as much. */
  readonly tier?: { above: number; factor: number } | undefined;
  /** The host asks for no caching, so every token costs the same. */
  readonly isUncached?: boolean | undefined;
  readonly cacheSeconds?: number | undefined;
}

/** Tokens as the provider reported them. `input` excludes cached tokens. */
export interface Usage {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
}

/** What to send in an item's place. */
export interface Change {
  /** The item goes. A message with no item left goes too. */
  readonly dropped?: true;
  /** New text. On a media item, text instead of the media. */
  readonly text: string;
  readonly input?: Input;
  /** A result's media go. */
  readonly bare?: true;
}

export interface Plan {
  /** By item. `undefined` means as it is. */
  readonly changes: readonly (Change | undefined)[];
  /** To send as a user message, in the place of the first message that goes. */
  readonly receipt: string | undefined;
  /** From here on, `receipt` is the user's own live message. Send that as a message apart. */
  readonly liveFrom?: number | undefined;
  /** To add to the end of the system prompt. Often empty. */
  readonly standing: string;
  /** Tools to leave out: Cleardesk's that have no work here, and any that the agent may not use. */
  readonly idleTools: readonly string[];
  /**
   * The host's stored history is about to outgrow the window. Have the host compact once this request
   * is answered, keeping the items from `Desk.tailStart` on.
   */
  readonly compaction?: boolean;
}

import type { PromptOptions, SessionDriver, Shown } from "./hosts/driver.ts";
import type { ServedModel } from "./provider/model.ts";
import type { Provider, Reply } from "./provider/provider.ts";
import type { RecordedRequest } from "./provider/request.ts";

/** What the provider received, and what the user saw, during one action. */
export interface Turn extends Shown {
  requests: RecordedRequest[];
}

/**
 * One conversation in a real host. An action resolves when the host is idle again, and throws if
 * the provider rejected a request. Each agent request takes one reply; after the last comes "done".
 */
export class Session {
  readonly id: string;
  readonly #driver: SessionDriver;
  readonly #provider: Provider;
  readonly #models: ServedModel[];

  constructor(driver: SessionDriver, provider: Provider, models: ServedModel[]) {
    this.id = driver.id;
    this.#driver = driver;
    this.#provider = provider;
    this.#models = models;
  }

  prompt(text: string, replies: Reply[] = [], options: PromptOptions = {}): Promise<Turn> {
    return this.#provider.play(replies, () => this.#driver.prompt(text, options));
  }

  /** Runs the slash command `name`, given without its slash. */
  command(name: string, text = "", replies: Reply[] = []): Promise<Turn> {
    return this.#provider.play(replies, () => this.#driver.command(name, text));
  }

  compact(): Promise<Turn> {
    return this.#provider.play([], () => this.#driver.compact());
  }

  /** Runs a command in the user's shell, as `!command` does. */
  shell(command: string): Promise<Turn> {
    return this.#provider.play([], () => this.#driver.shell(command));
  }

  /** Adds a message to the turn in progress. Call it from a reply function. */
  async steer(text: string): Promise<void> {
    await this.#driver.steer(text);
  }

  /** Forgets what a terminal forgets when the user leaves it and comes back to the session. */
  async reopen(): Promise<void> {
    await this.#driver.reopen?.();
  }

  /** Takes back the last user message that holds `userText`, as the host's undo or rewind does. */
  async undo(userText: string): Promise<void> {
    await (this.#driver.undo?.(userText) ?? this.navigate(userText));
  }

  /** Pi only: goes back to just before the last user message that holds `userText`. */
  navigate(userText: string, { summarize = false } = {}): Promise<Turn> {
    return this.#provider.play(
      [],
      () => this.#driver.navigate?.(userText, summarize) ?? lacks("tree"),
    );
  }

  /** OpenCode V2 only: asks a side question that leaves the session as it is. */
  generate(prompt: string, replies: Reply[] = []): Promise<Turn> {
    return this.#provider.play(replies, () => this.#driver.generate?.(prompt) ?? lacks("generate"));
  }

  async fork(): Promise<Session> {
    return new Session(await this.#driver.fork(), this.#provider, this.#models);
  }

  /** Stops the turn in progress. From a reply function, follow it with `{ hang: true }`. */
  async abort(): Promise<void> {
    await this.#driver.abort();
  }

  /** Switches to a model that the workspace was opened with. */
  async setModel(id: string): Promise<void> {
    const model = this.#models.find((model) => model.id === id);
    if (!model) throw new Error(`No model "${id}". Name it in otherModels when opening.`);
    await this.#driver.setModel(model);
  }

  /** Chooses the agent for later prompts. Without a name, goes back to the host's usual one. */
  setAgent(name?: string): Promise<Turn> {
    return this.#provider.play([], () => this.#driver.setAgent?.(name) ?? lacks("agents"));
  }

  /** The host's stored transcript: JSON from OpenCode, JSON lines from Pi. */
  transcript(): Promise<string> {
    return this.#driver.transcript();
  }

  /** For OpenCode, a GET of the path, or a POST if there is a body. For Pi, an RPC command. */
  native(action: string, body?: object): Promise<unknown> {
    return this.#driver.native(action, body);
  }
}

function lacks(feature: string): never {
  throw new Error(`This host has no ${feature}`);
}

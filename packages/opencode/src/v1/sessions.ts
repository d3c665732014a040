import type { Lineage, Model } from "@cleardesk/core";
import type { PluginInput } from "@opencode-ai/plugin";
import { pricesOf } from "../shared/billing.ts";
import { asksLocal, isLocalModel } from "./local-model.ts";
import type { Message, Part } from "./messages.ts";

export type Client = PluginInput["client"];
export type ModelRef = { providerID: string; modelID: string };

export type UserInfo = Extract<Message["info"], { role: "user" }>;

export interface Info {
  title: string;
  parentID?: string;
  permission?: { permission: string; pattern: string; action: string }[];
  time: { created: number };
  metadata?: Record<string, unknown>;
}

/**
 * One of our exchanges with the local model. The user's shell may be stored under that model too.
 */
export const isLocal = ({ info, parts }: Message): boolean =>
  info.role === "user"
    ? parts.some(asksLocal)
    : isLocalModel(info) && !info.summary && !parts.some(({ type }) => type === "tool");

/** The parts of a message that the host stores and never sends. */
export const NO_WORDS = [{ type: "text", text: "", synthetic: true, ignored: true }];

const FIRST_PAGE = 32;

/** What the adapter asks of the host's API. */
export class Sessions {
  readonly #client: Client;
  readonly #models = new Map<string, Model>();

  constructor(client: Client) {
    this.#client = client;
  }

  async info(id: string): Promise<Info> {
    const { data } = await this.#client.session.get({ path: { id }, throwOnError: true });
    return data;
  }

  async messages(id: string): Promise<Message[]> {
    return (await this.#client.session.messages({ path: { id }, throwOnError: true })).data;
  }

  /**
   * The newest messages, back to where `isEnough` is satisfied. A long session's whole history,
   * written as JSON and parsed again, would cost the host hundreds of megabytes.
   */
  async latest(id: string, isEnough: (messages: Message[]) => boolean): Promise<Message[]> {
    for (let limit = FIRST_PAGE; ; limit *= 2) {
      const request = { path: { id }, query: { limit }, throwOnError: true as const };
      const { data } = await this.#client.session.messages(request);
      if (data.length < limit || isEnough(data)) return data;
    }
  }

  /** 1.19.5 has `metadata` in its API but not in this client's types. */
  async update(id: string, body: { title?: string; metadata?: object }): Promise<void> {
    await this.#client.session.update({ path: { id }, body, throwOnError: true });
  }

  /**
   * Adds a message of ours in the manner of one of the user's. Unless `noReply`, it starts a turn.
   */
  async add(
    like: UserInfo,
    body: { parts: object[]; noReply: boolean; messageID?: string },
  ): Promise<Message | undefined> {
    // Not its `tools`: 1.19.5 would replace the session's permission rules with them.
    const { sessionID: id, agent, model, system } = like;
    const variant = Reflect.get(model, "variant");
    const format = Reflect.get(like, "format");
    const request = {
      path: { id },
      body: { agent, model, system, variant, format, ...body } as never,
      throwOnError: true as const,
    };
    if (body.noReply) return (await this.#client.session.prompt(request)).data;
    await this.#client.session.promptAsync(request);
    return undefined;
  }

  /** With `auto`, which this client's types lack, the turn goes on afterwards. */
  async compact({ sessionID: id, model: { providerID, modelID } }: UserInfo): Promise<void> {
    const body = { providerID, modelID, auto: true };
    await this.#client.session.summarize({ path: { id }, body, throwOnError: true });
  }

  /** This client has no method for it. */
  async updatePart<Stored extends Part>(body: Stored): Promise<void> {
    const url = `/session/${body.sessionID}/message/${body.messageID}/part/${body.id}`;
    await Reflect.get(this.#client, "_client").patch({ url, body, throwOnError: true });
  }

  async toolIds(): Promise<string[]> {
    return (await this.#client.tool.ids({ throwOnError: true })).data;
  }

  async isBusy(id: string): Promise<boolean> {
    const { data } = await this.#client.session.status({ throwOnError: true });
    return (data[id]?.type ?? "idle") !== "idle";
  }

  /**
   * A fork does not name its source, but copies its metadata. So each session is stamped with its
   * id.
   */
  async lineage(id: string): Promise<Lineage> {
    const { parentID, time, metadata = {} } = await this.info(id);
    const stamp = Object(metadata.cleardesk) as { session?: string; forkOf?: string };
    const forkOf = stamp.session === id ? stamp.forkOf : stamp.session;
    if (stamp.session !== id)
      await this.update(id, { metadata: { ...metadata, cleardesk: { session: id, forkOf } } });
    return { parent: parentID, forkOf, born: time.created };
  }

  /** As the host would choose, had the local model not been there. */
  async defaultModel(): Promise<ModelRef | undefined> {
    const { data } = await this.#client.config.providers({ throwOnError: true });
    const providerID = data.providers.find(({ id }) => !isLocalModel({ providerID: id }))?.id ?? "";
    const modelID = data.default[providerID];
    return modelID ? { providerID, modelID } : undefined;
  }

  async model({ providerID, modelID }: ModelRef): Promise<Model> {
    const name = `${providerID}/${modelID}`;
    const known = this.#models.get(name);
    if (known) return known;
    const { data } = await this.#client.config.providers({ throwOnError: true });
    const info = data.providers.find(({ id }) => id === providerID)?.models[modelID];
    const long = info?.cost.experimentalOver200K;
    const model = {
      id: info?.api.id ?? modelID,
      protocol: info?.api.npm ?? providerID,
      context: 0,
      output: 0,
      ...info?.limit,
      // 1.19.5 sets the whole output limit aside, up to 32,000 tokens.
      compactsAt: info && info.limit.context - Math.min(info.limit.output || 32_000, 32_000),
      prices: info && pricesOf(info.cost),
      tier: info && long && { above: 200_000, factor: long.input / info.cost.input },
    };
    if (info) this.#models.set(name, model);
    return model;
  }
}

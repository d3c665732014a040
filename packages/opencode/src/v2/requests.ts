import { type Desk, type Model, type Offers, type Request, toolsOnOffer } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import type { SessionContext, SessionRequest } from "@opencode/plugin/promise/session";
import { pricesOf } from "../shared/billing.ts";
import type { Compactions } from "./compaction.ts";
import { agentOf } from "./guidance.ts";
import { translate } from "./messages.ts";
import type { Replies } from "./replies.ts";

type Event = SessionRequest & Partial<Pick<SessionContext, "tools" | "agent">>;

/** Covers every kind of provider request. In 2.2.5 a hook that throws stops its request. */
export async function registerRequests(
  context: Plugin.Context,
  desk: Desk,
  { replies, compactions }: { replies: Replies; compactions: Compactions },
  prepare: () => Promise<Offers>,
): Promise<void> {
  const models = new Map<string, Model>();
  const schemaSizes = new Map<string, number>();

  // Asking the host takes as long as planning does, so an agent's rules are read once a prompt.
  const agents = new Map<string, Request["agent"]>();
  await context.session.hook("prompt", () => agents.clear());

  async function agentFor({ sessionID, agent }: Event): Promise<Request["agent"]> {
    const key = `${sessionID} ${agent}`;
    if (agent && !agents.has(key))
      agents.set(key, await agentOf(context, { sessionID, agent }, await prepare()));
    return agents.get(key);
  }

  async function modelOf({ providerID, id }: Event["model"]): Promise<Model> {
    const name = `${providerID}/${id}`;
    const known = models.get(name);
    if (known) return known;
    const info = (await context.model.list()).data.find(
      (model) => model.providerID === providerID && model.id === id,
    );
    const provider =
      info?.package ??
      (await context.provider.list()).data.find((entry) => entry.id === providerID)?.package;
    const cost = info?.cost.find(({ tier }) => !tier);
    const long = info?.cost.find(({ tier }) => tier);
    const model = {
      id: info?.modelID ?? id,
      protocol: provider ?? providerID,
      context: 0,
      output: 0,
      ...info?.limit,
      prices: cost && pricesOf(cost),
      tier: cost && long?.tier && { above: long.tier.size, factor: long.input / cost.input },
    };
    if (info) models.set(name, model);
    return model;
  }

  function sizesOf(tools: Event["tools"] = {}): Map<string, number> {
    const sizes = new Map<string, number>();
    for (const [name, { description, input }] of Object.entries(tools)) {
      if (!schemaSizes.has(name)) schemaSizes.set(name, JSON.stringify(input).length);
      sizes.set(name, description.length + (schemaSizes.get(name) ?? 0));
    }
    return sizes;
  }

  async function read(event: Event) {
    await prepare();
    const failed = await replies.failedIn(event);
    return translate(event, (id) => failed.has(id));
  }

  async function filter(event: Event, aside: boolean): Promise<void> {
    const { items, write } = await read(event);
    const { tools = {} } = event;
    const request: Request = {
      items,
      model: await modelOf(event.model),
      ...toolsOnOffer(sizesOf(tools)),
      aside,
      agent: aside ? undefined : await agentFor(event),
    };
    const plan = await desk.plan(event.sessionID, request);
    write(event.tools ? plan : { ...plan, standing: "" });
    for (const name of plan.idleTools) delete tools[name];
    if (!aside) await compactions.beforeRequest(event.sessionID, plan.compaction === true);
  }

  await context.session.hook("context", (event) => filter(event, false));
  await context.session.hook("generate", (event) => filter(event, true));
  await context.session.hook("title", (event) => filter(event, true));
  await context.session.hook("compaction", async (event) => {
    if (!(await desk.inspect({ session: event.sessionID })).receipts) return filter(event, true);
    event.result = await compactions.answer(event, await read(event));
  });
}

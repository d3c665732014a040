import pLimit from "p-limit";
import { type Memoized, memoize } from "../base/cache/memoize.ts";
import { UserError } from "../base/user-error.ts";
import { type Layout, layOut } from "../context/layout/layout.ts";
import { receiptText } from "../context/layout/receipt-text.ts";
import { render } from "../context/layout/render.ts";
import type { RequestView } from "../context/layout/request-view.ts";
import { isCompactionDue, tailStart } from "../context/receipts/host-history.ts";
import { receiptForHost } from "../context/receipts/summarize.ts";
import type { Notice } from "../contract/host.ts";
import type { Compaction, Plan, Request, Usage } from "../contract/item.ts";
import type { Run, ToolCall } from "../contract/tool.ts";
import { actionOf } from "../history/action.ts";
import { Ledger } from "../history/ledger.ts";
import type { Job } from "../session/feature.ts";
import type { Session } from "../session/session.ts";
import type { Decision, Step } from "../session/step.ts";
import type { CallView, View } from "../session/view.ts";
import { expireGuidanceCache } from "../workflow/guidance/library.ts";
import { frameOf } from "./frame.ts";
import { statusLine } from "./status.ts";
import { AFTER_CALL, BEFORE_CALL, FILTER, PLAN, REFRESH } from "./steps.ts";

/** Runs the steps of `steps.ts` for one session. Nothing else appends to its journal. */
export class Planner {
  readonly #session: Session;
  /** The ledgers are caches: a new one works out the same entries. */
  readonly #history: Ledger;
  readonly #systemPrompt: Ledger;
  /** A request for a title can race with the main one, and both use the same ledger. */
  readonly #inTurn = pLimit(1);
  /** The user is asked about one command at a time, since the answer may settle the next. */
  readonly #oneCommand = pLimit(1);
  #shownStatus = "";

  constructor(session: Session) {
    const { host, directory } = session.view.project;
    this.#session = session;
    this.#history = new Ledger(host.dialect, directory);
    this.#systemPrompt = new Ledger(host.dialect, directory);
  }

  /** Gives the text of the refusal, if a step refused a call. Throws if one stopped the request. */
  async run<Input extends View>(
    steps: readonly Step<Input>[],
    view: Input,
  ): Promise<string | undefined> {
    await this.#session.catchUp();
    const made: Decision[] = [];
    try {
      for (const step of steps) {
        const decisions = await step(view);
        if (decisions.length === 0) continue;
        await this.#session.append(decisions);
        made.push(...decisions.filter(({ type }) => type === "told"));
        const last = decisions.at(-1);
        if (last?.type === "stopped") throw new UserError(last.text);
        if (last?.type === "refused") return last.text;
      }
      return undefined;
    } finally {
      this.#showNotices(made);
    }
  }

  /** A view for one call to the front door, after some steps have run on it. */
  async viewAfter<More extends object>(
    steps: readonly Step<View & More>[],
    more: More = {} as More,
  ): Promise<View & More> {
    const view = this.#session.viewWith(more);
    await this.run(steps, view);
    return view;
  }

  plan(request: Request): Promise<Plan> {
    return this.#inTurn(async () => {
      const view = this.#requestView(request);
      const isNewTurn = view.entries.at(-1)?.item.kind !== "result";
      // Showing the status costs some hosts more than a plan does, so within a turn it waits for the
      // reply's usage. This catches up if none came.
      if (!isNewTurn && !request.aside) this.#updateStatus(this.#shownStatus);
      if (isNewTurn) expireGuidanceCache(view.project);
      await this.run(request.aside ? [...REFRESH, ...FILTER] : PLAN, view);
      // At the start of a turn it is always shown, for a terminal that has just attached.
      if (isNewTurn && !request.aside) this.#showStatus(statusLine(view));
      const layout = await view.layout();
      const { forms, receiptText: receipt, liveFrom, frame } = layout;
      const changes = view.entries.map(({ original }, at) =>
        forms[at] === original ? undefined : forms[at],
      );
      const { standing, idleTools } = frame;
      return {
        changes,
        receipt,
        liveFrom,
        standing,
        idleTools,
        compaction: isCompactionDue(view, layout),
      };
    });
  }

  filterSystem(texts: readonly string[]): Promise<string[]> {
    return this.#inTurn(async () => {
      const entries = this.#systemPrompt.update(texts.map((text) => ({ kind: "system", text })));
      // The plan for the same request has just caught up with the disk, if there was one.
      const steps = this.#history.entries.length > 0 ? FILTER : [...REFRESH, ...FILTER];
      const view = await this.viewAfter(steps, { entries });
      return entries.map((entry) => render(view, entry, true).text);
    });
  }

  tailStart(items: Request["items"]): Promise<number | undefined> {
    return this.#inTurn(async () =>
      tailStart(await this.viewAfter([], { entries: this.#history.update(items) })),
    );
  }

  summarize(compaction: Compaction): Promise<string> {
    return this.#inTurn(async () => {
      const entries = this.#history.update(compaction.items);
      const view = await this.viewAfter([...REFRESH, ...FILTER], { entries });
      const { receipt, decisions } = await receiptForHost(view, compaction);
      await this.#session.append(decisions);
      return receiptText(view, receipt, { isAnswered: false, isLive: false, isStored: true });
    });
  }

  admit(call: ToolCall): Promise<string | undefined> {
    const view = this.#callView(call, false);
    const check = () => this.run(BEFORE_CALL, view);
    return view.action.kind === "shell" ? this.#oneCommand(check) : check();
  }

  async finish(call: ToolCall, failed: boolean): Promise<void> {
    await this.run(AFTER_CALL, this.#callView(call, failed));
  }

  async recordUsage({ input, output, cacheRead, cacheWrite }: Usage): Promise<void> {
    const usage = { type: "usage", input, output, cacheRead, cacheWrite } as const;
    await this.viewAfter([() => [usage]]);
    this.#updateStatus(this.#shownStatus);
  }

  /** Runs a tool, a command or a check on an up-to-date view, and lends it the status line. */
  async runJob<Result>(
    { signal }: Run,
    work: (view: View, job: Job) => Promise<Result>,
  ): Promise<Result> {
    const view = await this.viewAfter(REFRESH);
    let shown = statusLine(view);
    try {
      return await work(view, {
        signal,
        record: async (decisions) => {
          await this.#session.append(decisions);
          this.#showNotices(decisions);
        },
        progress: (line) => {
          shown = line;
          this.#showStatus(line);
        },
      });
    } finally {
      this.#updateStatus(shown);
    }
  }

  #requestView(request: Request): RequestView {
    const entries = this.#history.update(request.items);
    let last: Memoized<Promise<Layout>> | undefined;
    const layout = () => {
      const compute = async () => layOut(view, entries, await frameOf(view));
      last = memoize(last, [view.revision], compute);
      return last.value;
    };
    const view: RequestView = this.#session.viewWith({ request, entries, layout });
    return view;
  }

  #callView(call: ToolCall, failed: boolean): CallView {
    const { host, directory } = this.#session.view.project;
    return this.#session.viewWith({
      call,
      failed,
      action: actionOf(call, host.dialect, directory),
    });
  }

  /** As one notice, because a host shows only the last of several toasts. */
  #showNotices(decisions: readonly Decision[]): void {
    const told = decisions.flatMap((each) => (each.type === "told" && each.text ? each : []));
    if (told.length === 0) return;
    const { view, top } = this.#session;
    const level: Notice["level"] = told.every(({ level }) => level) ? "info" : "warning";
    const text = told.map(({ text }) => text).join("\n");
    view.project.host.notify(top.opened?.session ?? view.id, { level, text });
  }

  #updateStatus(shown: string | undefined): void {
    const status = statusLine(this.#session.view);
    if (status !== shown) this.#showStatus(status);
  }

  #showStatus(text: string): void {
    const { id, project } = this.#session.view;
    this.#shownStatus = text;
    project.host.notify(id, { level: "status", text });
  }
}

import { type Memoized, memoize } from "../base/cache/memoize.ts";
import { DEFAULTS } from "../config/defaults.ts";
import { type Policy, policyOf, tighten } from "../config/tighten.ts";
import { type Event, isShared } from "../journal/format/events.ts";
import type { Journal } from "../journal/journal.ts";
import type { OwnState, SharedState } from "../journal/state.ts";
import type { MarkerView } from "../workspace/markers/markers.ts";
import type { Project } from "./project.ts";
import type { Decision } from "./step.ts";
import type { View } from "./view.ts";

/** One conversation's journals. Only the planner holds it: everything else gets a `View`. */
export class Session {
  readonly view: View;
  readonly journal: Journal;
  /** The journal of the session that the user talks to: this one's, unless it is a subagent. */
  readonly top: Journal;
  #policy = policyOf(DEFAULTS);
  #parsing: Memoized<Promise<Policy>> | undefined;
  #hidden: Memoized<ReadonlySet<string>> | undefined;

  constructor(id: string, project: Project, journal: Journal, top: Journal) {
    this.journal = journal;
    this.top = top;
    const session = this;
    const own: OwnState = journal.own;
    const shared: SharedState = top.shared;
    this.view = {
      id,
      isSubagent: top !== journal,
      project,
      own,
      shared,
      originals: {
        has: (handle) => journal.store.has(handle),
        get: (handle) => journal.store.get(handle) ?? top.store.get(handle),
        all: () => journal.store.all(),
      },
      get revision() {
        return journal.revision + top.revision;
      },
      get config() {
        return session.#policy;
      },
      get exclusions(): MarkerView {
        const { seen, allowed } = shared.markers;
        const configured = session.#policy.markers;
        return project.markers.view({ configured, held: seen, opened: [...allowed] });
      },
      get hiddenBlocks() {
        return session.#hiddenBlocks();
      },
    };
  }

  /** The view with more at hand, such as a request. It stays as live as the view itself. */
  viewWith<More extends object>(more: More): View & More {
    return Object.assign(Object.create(this.view), more);
  }

  /** Takes in what another process has appended. */
  async catchUp(): Promise<void> {
    for (const journal of new Set([this.journal, this.top])) journal.catchUp();
    await this.#followPolicy();
  }

  /** Originals go first, so that a crash cannot leave a handle with nothing behind it. */
  async append(decisions: readonly Decision[]): Promise<void> {
    const events = decisions.filter((each): each is Event => each.type !== "stored");
    const originals = decisions.flatMap((each) => (each.type === "stored" ? each.original : []));
    this.journal.store.put(originals);
    if (this.view.isSubagent) this.top.record(...events.filter(isShared));
    this.journal.record(...events.filter((event) => !this.view.isSubagent || !isShared(event)));
    await this.#followPolicy();
  }

  async #followPolicy(): Promise<void> {
    const { project, shared } = this.view;
    const [text, pending] = [shared.policy.accepted.config, shared.policy.pending.config];
    this.#parsing = memoize(this.#parsing, [text, pending], async () => {
      // Version 1 journals can hold an invalid config. The file on disk then replaces it.
      const accepted = await project.parseConfig(text).catch(() => DEFAULTS);
      if (pending?.text === undefined) return policyOf(accepted);
      const newer = await project.parseConfig(pending.text);
      return pending.whileIdle ? tighten(newer, accepted) : tighten(accepted, newer);
    });
    this.#policy = await this.#parsing.value;
  }

  /** The same object for as long as it holds the same names, so that caches can go by it. */
  #hiddenBlocks(): ReadonlySet<string> {
    const { blocks, phases } = this.view.shared;
    const all = this.#policy.phases;
    const isLive = (name: string) =>
      all[phases.index]?.blocks.includes(name) || blocks.restored.has(name);
    const ofOtherPhases = all.flatMap((phase) => phase.blocks).filter((name) => !isLive(name));
    const names = [...new Set([...blocks.discarded.keys(), ...ofOtherPhases])].sort();
    this.#hidden = memoize(this.#hidden, names, () => new Set(names));
    return this.#hidden.value;
  }
}

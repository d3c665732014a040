import { digest } from "../base/text/digest.ts";
import { DEFAULTS } from "../config/defaults.ts";
import type { Config } from "../config/schema.ts";
import { Ledger } from "../history/ledger.ts";
import type { OwnEvent, SharedEvent } from "../journal/events.ts";
import type { Journal } from "../journal/journal.ts";
import type { State } from "../journal/state.ts";
import type { Exclusion } from "../workspace/markers/exclusion.ts";
import type { MarkerView } from "../workspace/markers/markers.ts";
import type { Project } from "./project.ts";

/** Everything that a decision about one conversation can draw on. */
export class Session {
  readonly id: string;
  readonly project: Project;
  readonly journal: Journal;
  /** The journal of the session that the user talks to: this one's, unless it is a subagent. */
  readonly top: Journal;
  readonly ledger: Ledger;
  /** These three are brought up to date before each request. */
  config: Config = DEFAULTS;
  closed: readonly Exclusion[] = [];
  hidden: ReadonlySet<string> = new Set();

  constructor(id: string, project: Project, journal: Journal, top: Journal) {
    this.id = id;
    this.project = project;
    this.journal = journal;
    this.top = top;
    this.ledger = new Ledger(project.host.dialect, project.directory);
  }

  get state(): State {
    return this.journal.state;
  }

  /** The state that subagents share with their parent: blocks, policy, checks and phases. */
  get shared(): State {
    return this.top.state;
  }

  get isSubagent(): boolean {
    return this.top !== this.journal;
  }

  get exclusions(): MarkerView {
    const { held, closed, running, allowed } = this.shared;
    // A command that the model is running may remove a marker before anyone has looked.
    const watched =
      running.size > 0 ? closed.filter(({ directory }) => !allowed.has(directory)) : [];
    return this.project.markers.view({
      configured: this.config.markers,
      held: [...held, ...watched],
      opened: [...allowed],
    });
  }

  record(...events: readonly OwnEvent[]): void {
    this.journal.record(...events);
  }

  share(...events: readonly SharedEvent[]): void {
    this.top.record(...events);
  }

  /** Warns the user, once in the life of the session. */
  tell(text: string): void {
    const told = digest(text);
    if (this.shared.told.has(told)) return;
    this.share({ type: "told", digest: told });
    this.project.host.notify(this.shared.opened?.session ?? this.id, { level: "warning", text });
  }
}

/** Gives each session its own lazily made value, which goes when the session does. */
export function perSession<Value>(
  create: (session: Session) => Value,
): (session: Session) => Value {
  const values = new WeakMap<Session, Value>();
  return (session) => {
    if (!values.has(session)) values.set(session, create(session));
    return values.get(session) as Value;
  };
}

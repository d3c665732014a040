import type { Recorded } from "./format/events.ts";
import { BlockState } from "./state/blocks.ts";
import { CommandState } from "./state/commands.ts";
import { FilingState, NoteState } from "./state/filing.ts";
import { GuideState, RoleState } from "./state/guidance.ts";
import { InventoryState } from "./state/inventory.ts";
import { ExclusionState, NoticeState, PolicyState } from "./state/policy.ts";
import { RequestState } from "./state/requests.ts";
import { SavingsState } from "./state/savings.ts";
import { ScreeningState } from "./state/screening.ts";
import { CheckState, InterventionState, PhaseState } from "./state/workflow.ts";

/* All that a session remembers is its journal, folded into one part for each feature. */

const ownParts = (filing = new FilingState()) => ({
  requests: new RequestState(),
  filing,
  inventory: new InventoryState(),
  savings: new SavingsState(filing),
  notes: new NoteState(),
  screening: new ScreeningState(),
  role: new RoleState(),
  guides: new GuideState(),
  interventions: new InterventionState(),
});

const sharedParts = () => ({
  policy: new PolicyState(),
  markers: new ExclusionState(),
  commands: new CommandState(),
  notices: new NoticeState(),
  blocks: new BlockState(),
  checks: new CheckState(),
  phases: new PhaseState(),
});

type Frozen<Value> =
  Value extends Map<infer Key, infer Item>
    ? ReadonlyMap<Key, Item>
    : Value extends Set<infer Item>
      ? ReadonlySet<Item>
      : Readonly<Value>;

type ReadOnly<Parts> = {
  readonly [Name in keyof Parts]: {
    readonly [Field in Exclude<keyof Parts[Name], "apply">]: Frozen<Parts[Name][Field]>;
  };
};

/** What concerns one conversation's history. A subagent has its own. */
export type OwnState = ReadOnly<ReturnType<typeof ownParts>>;

/** What binds subagents too. It has no part in common with `OwnState`, so the two cannot be mixed up. */
export type SharedState = ReadOnly<ReturnType<typeof sharedParts>>;

export function createState(): {
  own: OwnState;
  shared: SharedState;
  apply(event: Recorded): void;
} {
  const [own, shared] = [ownParts(), sharedParts()];
  const parts = [...Object.values(own), ...Object.values(shared)];
  return {
    own,
    shared,
    apply(event) {
      for (const part of parts) part.apply(event);
    },
  };
}

import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import { currentReceipt } from "../../context/layout/receipt-chain.ts";
import { fileUnderReceipt } from "../../context/receipts/facts.ts";
import { currentExchange } from "../../history/exchanges.ts";
import { currentStep } from "../../history/ledger.ts";
import type { Feature, Job } from "../../session/feature.ts";
import type { Note } from "../../session/note.ts";
import type { Step } from "../../session/step.ts";
import type { HistoryView, View } from "../../session/view.ts";

/** Loads zod and a Markdown parser, so only for a config that has phases. */
const engine = () => import("./position.ts");

const phaseOf = ({ config, shared }: View, offset = 0) =>
  config.phases[shared.phases.index + offset];

const previousGate = (view: View) => view.shared.phases.gates.get(phaseOf(view, -1)?.name ?? "");

export const followPhase: Step = async (view) =>
  view.config.phases.length > 0 ? (await engine()).followPosition(view) : [];

/** A phase with `handoff` starts with all but the current exchange filed under a receipt. */
export const handOff: Step<HistoryView> = (view) => {
  const { entries, own, isSubagent } = view;
  const gate = previousGate(view);
  if (!phaseOf(view)?.handoff || !gate?.passed || isSubagent) return [];
  const name = `${gate.phase} ${gate.at}`;
  if ([...own.filing.receipts.values()].some((receipt) => receipt.handOff === name)) return [];
  const { receipt, cut } = currentReceipt(view, entries);
  const earlier = entries.slice(cut, currentExchange(entries));
  // With nothing to file, the receipt only notes that the hand-off is done, and ends at no entry.
  const isEmpty = earlier.every(({ item }) => item.kind === "system");
  return fileUnderReceipt(view, earlier, {
    previous: receipt,
    now: currentStep(entries),
    handOff: name,
    ...(isEmpty && { through: "" }),
  });
};

export async function phaseNotes(view: View): Promise<Note[]> {
  const phase = phaseOf(view);
  if (!phase || view.isSubagent) return [];
  const { gates, reopened } = view.shared.phases;
  const brief = (await engine()).briefOf(view, phase);
  const again = reopened.get(phase.name);
  const text = again
    ? `Phase "${phase.name}" is open again, and its instructions are back. ${again.reason}\n${brief}`
    : brief;
  const since = again?.at ?? previousGate(view)?.at;
  // The result of the model's own last try is in the history already.
  const findings = [...gates.values()]
    .filter((gate) => !gate.passed && (gate.by === "user" || gate.phase !== phase.name))
    .map(({ phase, findings, at }) => ({
      id: `findings ${phase} ${at}`,
      text: `Open findings from the gate of "${phase}":\n${findings}`,
    }));
  return [{ id: `phase ${since} ${digest(text)}`, text }, ...findings];
}

async function advance(view: View, by: "model" | "user", job: Job): Promise<string> {
  const phase = phaseOf(view);
  if (view.config.phases.length === 0)
    throw new UserError('There are no phases. Define them under "phases" in cleardesk.json.');
  if (!phase) return "Every phase has passed.";
  const { passed, findings } = await (await engine()).tryGate(view, phase, by, job);
  if (!passed)
    throw new UserError(`The gate of "${phase.name}" failed, so the phase goes on.\n${findings}`);
  const next = phaseOf(view);
  return `The gate of "${phase.name}" passed. ${next ? `The phase is now "${next.name}".` : "Every phase has passed."}`;
}

export const phases: Feature = {
  tools: [
    {
      name: "advance_phase",
      description:
        "Run the current phase's gate. If it passes, the next phase begins; if not, you get the findings.",
      parameters: { type: "object", properties: {} },
      offered: ({ config }) => config.phases.length > 0,
      run: (view, _input, job) => advance(view, "model", job),
    },
  ],
  commands: [
    {
      name: "context-advance",
      description: "Run the current phase's gate, and move on if it passes",
      run: (view, _text, job) => advance(view, "user", job),
    },
  ],

  status(view) {
    const { length } = view.config.phases;
    if (length === 0) return [];
    const phase = phaseOf(view);
    return [
      phase
        ? `Phase: ${phase.name} (${view.shared.phases.index + 1} of ${length})`
        : "Phase: all have passed",
    ];
  },
};

import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import type { Feature, Note, Run } from "../../session/feature.ts";
import { perSession, type Session } from "../../session/session.ts";

/** Loads zod and a Markdown parser, so only for a config that has phases. */
const engine = () => import("./position.ts");

/** As of the last refresh. */
const positions = perSession(() => ({ index: 0 }));

const phaseOf = (session: Session, offset = 0) =>
  session.config.phases[positions(session).index + offset];

async function advance(session: Session, by: "model" | "user", run: Run): Promise<string> {
  const phase = phaseOf(session);
  if (session.config.phases.length === 0)
    throw new UserError('There are no phases. Define them under "phases" in cleardesk.json.');
  if (!phase) return "Every phase has passed.";
  const { tryGate, findPosition } = await engine();
  const { passed, findings } = await tryGate(session, phase, by, run);
  if (!passed)
    throw new UserError(`The gate of "${phase.name}" failed, so the phase goes on.\n${findings}`);
  const next = session.config.phases[await findPosition(session)];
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
      run: (session, _input, run) => advance(session, "model", run),
    },
  ],
  commands: [
    {
      name: "context-advance",
      description: "Run the current phase's gate, and move on if it passes",
      run: (session, _text, run) => advance(session, "user", run),
    },
  ],

  async hides(session) {
    const { config, shared } = session;
    if (config.phases.length === 0) return [];
    positions(session).index = await (await engine()).findPosition(session);
    const isLive = (name: string) =>
      phaseOf(session)?.blocks.includes(name) || shared.restored.has(name);
    return config.phases.flatMap(({ blocks }) => blocks).filter((name) => !isLive(name));
  },

  handOff(session) {
    const previous = session.shared.gates.get(phaseOf(session, -1)?.name ?? "");
    return phaseOf(session)?.handoff && previous?.passed && !session.isSubagent
      ? `${previous.phase} ${previous.at}`
      : undefined;
  },

  async notes(session) {
    const phase = phaseOf(session);
    if (!phase || session.isSubagent) return [];
    const { gates, reopened } = session.shared;
    const brief = (await engine()).briefOf(session, phase);
    const again = reopened.get(phase.name);
    const text = again
      ? `Phase "${phase.name}" is open again, and its instructions are back. ${again.reason}\n${brief}`
      : brief;
    const since = again?.at ?? gates.get(phaseOf(session, -1)?.name ?? "")?.at;
    // The result of the model's own last try is on the desk already.
    const open = [...gates.values()].filter(
      (gate) => !gate.passed && (gate.by === "user" || gate.phase !== phase.name),
    );
    const findings = open.map(
      ({ phase, findings, at }): Note => ({
        id: `findings ${phase} ${at}`,
        text: `Open findings from the gate of "${phase}":\n${findings}`,
      }),
    );
    return [{ id: `phase ${since} ${digest(text)}`, text }, ...findings];
  },

  async status(session) {
    const { phases: all } = session.config;
    if (all.length === 0) return [];
    const phase = phaseOf(session);
    return [
      phase
        ? `Phase: ${phase.name} (${all.indexOf(phase) + 1} of ${all.length})`
        : "Phase: all have passed",
    ];
  },
};

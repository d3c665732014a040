import { runsAnything } from "../../guard/admit.ts";
import { type Action, changesFiles } from "../../history/action.ts";
import type { Feature, Run, Tool } from "../../session/feature.ts";
import { perSession, type Session } from "../../session/session.ts";
import type { Outcome } from "./run-in-session.ts";

/** Loads the runner on first use. */
export async function runConfigured(
  session: Session,
  name: string,
  run: Run & { args?: readonly string[]; cwd?: string | undefined },
): Promise<Outcome> {
  return (await import("./run-in-session.ts")).runInSession(session, name, run);
}

const runTaskTool: Tool = {
  name: "run_task",
  description:
    "Run one of the project's tasks, such as its build or tests, and get the verdict with exact diagnostics.",
  parameters: {
    type: "object",
    properties: {
      name: { type: "string" },
      args: {
        type: "array",
        items: { type: "string" },
        description: "Only for tasks that take them",
      },
    },
    required: ["name"],
  },
  offered: ({ config }) => Object.keys(config.tasks).length > 0,
  async run(session, input, run) {
    const args = [input.args ?? []].flat().map(String);
    const { status, report } = await runConfigured(session, String(input.name ?? ""), {
      ...run,
      args,
    });
    return { text: report, failed: status !== "passed" };
  },
};

/** The working tree before each command that is under way. Hosts run several at once. */
const trees = perSession(() => new Map<string, string>());
const keyOf = ({ tool, command }: Action) => command ?? tool;

const treeOf = async ({ project }: Session) =>
  (await import("./tree-stamp.ts")).treeStamp(project.root);

export const tasks: Feature = {
  tools: [runTaskTool],

  async standing({ config }) {
    const lines = Object.entries(config.tasks).map(
      ([name, { run, description, allowArgs }]) =>
        `- ${name}: ${description ?? run.join(" ")}${allowArgs ? " (takes args)" : ""}`,
    );
    return lines.length > 0 ? `Tasks for run_task:\n${lines.join("\n")}` : undefined;
  },

  async start(session, action) {
    if (session.config.verify.length > 0 && runsAnything(action))
      trees(session).set(keyOf(action), await treeOf(session));
  },

  async finish(session, action, failed) {
    if (session.config.verify.length === 0) return;
    const before = trees(session).get(keyOf(action));
    trees(session).delete(keyOf(action));
    // A command such as `sed -i` is an edit too.
    const hasEdited = before ? before !== (await treeOf(session)) : changesFiles(action) && !failed;
    if (hasEdited) session.share({ type: "edited" });
  },

  async status({ config, shared, state }) {
    const checks = config.verify.map(
      (name) =>
        `Check ${name}: ${shared.checks.get(name)?.status ?? "not run since the last edit"}`,
    );
    return state.interventions.includes("incomplete")
      ? [...checks, "The last run ended with VERIFICATION_INCOMPLETE."]
      : checks;
  },
};

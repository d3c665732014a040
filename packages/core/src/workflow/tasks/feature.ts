import { commandLine } from "../../base/text/command-line.ts";
import type { Feature, Tool } from "../../session/feature.ts";
import { runConfigured } from "./run-configured.ts";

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
        description: 'If the task takes them: paths, or ["-t", "name"]',
      },
    },
    required: ["name"],
  },
  offered: ({ config }) => Object.keys(config.tasks).length > 0,
  async run(view, input, job) {
    const call = { name: String(input.name ?? ""), args: [input.args ?? []].flat().map(String) };
    const { status, report } = await runConfigured(view, call, job);
    return { text: report, failed: status !== "passed" };
  },
};

export const tasks: Feature = {
  tools: [runTaskTool],

  standing({ config }) {
    const lines = Object.entries(config.tasks).map(
      ([name, { run, description, allowArgs }]) =>
        `- ${name}: ${description ?? commandLine(run)}${allowArgs ? " (takes args)" : ""}`,
    );
    return lines.length > 0 ? `Tasks for run_task:\n${lines.join("\n")}` : undefined;
  },

  status({ config, shared, own }) {
    const checks = config.verify.map(
      (name) =>
        `Check ${name}: ${shared.checks.results.get(name)?.status ?? "not run since the last edit"}`,
    );
    return own.interventions.inTurn.includes("incomplete")
      ? [...checks, "The last run ended with VERIFICATION_INCOMPLETE."]
      : checks;
  },
};

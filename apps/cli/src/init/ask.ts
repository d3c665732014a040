import * as prompts from "@clack/prompts";
import type { Config } from "@cleardesk/core/config";
import { subjectOf } from "./candidate.ts";
import type { ConfigChoices } from "./plan-config.ts";
import type { HostChoices } from "./plan-hosts.ts";
import type { Survey } from "./survey.ts";

export type Choices = ConfigChoices & HostChoices;

/** The user pressed Ctrl+C or Escape. */
export class Cancelled extends Error {}

async function answer<Value>(question: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await question;
  if (prompts.isCancel(value)) throw new Cancelled();
  return value as Exclude<Value, symbol>;
}

/** Lets the user change what was found. `settled` names what the command line has decided. */
export async function ask(
  found: Survey,
  proposed: Choices,
  settled: { hosts: boolean; shell: boolean },
): Promise<Choices> {
  const choices = { ...proposed };
  if (!settled.hosts)
    choices.hosts = await answer(
      prompts.multiselect({
        message: "Which hosts does this project use?",
        options: found.hosts.map((value) => ({ value, label: value.name })),
        initialValues: proposed.hosts,
      }),
    );
  if (found.candidates.length > 0)
    choices.markers = await answer(
      prompts.multiselect({
        message: "Which directories and files should the model never read?",
        options: found.candidates.map((value) => ({
          value,
          label: subjectOf(value),
          hint: value.reason,
        })),
        initialValues: proposed.markers,
        required: false,
      }),
    );
  const tasks = Object.entries(proposed.tasks);
  if (tasks.length > 0)
    choices.tasks = Object.fromEntries(
      await answer(
        prompts.multiselect({
          message: "Which commands may the model run as tasks?",
          options: tasks.map((value) => ({ value, label: value[1].run.join(" ") })),
          initialValues: tasks,
          required: false,
        }),
      ),
    );
  if (!settled.shell)
    choices.shell = await answer(
      prompts.select<Config["shell"]>({
        message: "Once a directory is marked, what happens to the model's shell?",
        options: [
          { value: "strict", label: "strict: it runs what you allow, here or when asked" },
          {
            value: "screened",
            label: "screened: it stays, and its output is screened for accidents",
          },
        ],
        initialValue: proposed.shell,
      }),
    );
  if (choices.shell === "strict" && proposed.allowCommands.length > 0)
    choices.allowCommands = await answer(
      prompts.multiselect({
        message: "Which other commands may the model run without asking?",
        options: proposed.allowCommands.map((value) => ({ value })),
        initialValues: proposed.allowCommands,
        required: false,
      }),
    );
  return choices;
}

export async function confirm(): Promise<void> {
  if (!(await answer(prompts.confirm({ message: "Make these changes?" })))) throw new Cancelled();
}

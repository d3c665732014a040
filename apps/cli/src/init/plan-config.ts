import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  CONFIG_FILE,
  type Config,
  loadParser,
  MARKER,
  type MarkerEntry,
  readConfigText,
} from "@cleardesk/core/config";
import { type PresetName, readPreset } from "@cleardesk/core/gate";
import { applyMarkers, checkMarkers } from "@cleardesk/core/markers";
import { isWithin } from "@cleardesk/core/paths";
import { referTo } from "../paths.ts";
import { type Candidate, subjectOf } from "./candidate.ts";
import type { Installation } from "./installation.ts";
import { addToList, setValue, textToEdit } from "./json-file.ts";
import { type Change, type Plan, writing } from "./plan.ts";
import { spareExcluded } from "./spare-excluded.ts";
import type { Survey } from "./survey.ts";
import { type Tasks, waysToBuildOrTest } from "./tasks/find-tasks.ts";

export interface ConfigChoices {
  markers: Candidate[];
  tasks: Tasks;
  allowCommands: string[];
  shell: Config["shell"];
  preset: PresetName | undefined;
}

const GUIDANCE =
  "Generated code. Ask `assist` for a signature. To change it, change its source and generate it again.";

/** The config, the markers and a preset's lifecycle file. What the config already says is kept. */
export async function planConfig(
  { root, config, written }: Survey,
  choices: ConfigChoices,
  installation: Installation,
): Promise<Plan> {
  const file = join(root, CONFIG_FILE);
  const details: string[] = [];
  const notes: string[] = [];
  const preset =
    choices.preset && config.phases.length === 0 ? readPreset(choices.preset) : undefined;
  if (choices.preset && !preset)
    notes.push(`${CONFIG_FILE} already has phases, so the preset was not applied.`);
  const { markers = [], tasks = {}, phases }: Partial<Config> = JSON.parse(preset?.config ?? "{}");

  let text = textToEdit(file);
  if (!namesSchema(written.$schema, root)) {
    const { schema } = installation;
    const reference = isWithin(schema, root)
      ? referTo(schema, file, root)
      : pathToFileURL(schema).href;
    text = setValue(text, ["$schema"], reference);
    details.push(`$schema: ${reference}`);
  }
  if (written.shell !== choices.shell) {
    text = setValue(text, ["shell"], choices.shell);
    details.push(`shell: ${choices.shell}`);
  }

  // Written even when empty: it records that the user has been asked.
  if (!written.markers) text = setValue(text, ["markers"], []);
  const marked = new Set(config.markers.map(subjectOf));
  for (const { directory, files, assist, guidance = GUIDANCE, reason } of [
    ...choices.markers,
    ...markers.map((marker) => ({ ...marker, reason: "from the preset" })),
  ]) {
    const subject = subjectOf({ directory, files });
    if (marked.has(subject)) continue;
    marked.add(subject);
    // Guidance in the config would replace what someone has written in the marker.
    const differs = checkMarkers(root, [{ directory, guidance }])[0]?.status === "outdated";
    text = addToList(text, ["markers"], {
      directory,
      files,
      guidance: differs ? undefined : guidance || undefined,
      assist,
    });
    details.push(`marker: ${subject} (${reason})`);
  }

  const generated = choices.markers.filter(({ isFromIgnoreFile }) => !isFromIgnoreFile);
  const spared = spareExcluded(root, choices.tasks, [...config.markers, ...generated]);
  if (!written.tasks) text = setValue(text, ["tasks"], {});
  for (const [name, task] of Object.entries({ ...tasks, ...spared.tasks })) {
    if (Object.hasOwn(config.tasks, name)) continue;
    text = setValue(text, ["tasks", name], task);
    details.push(`task ${name}: ${task.run.join(" ")}`);
    if (!(name in choices.tasks))
      notes.push(`The preset's task "${name}" is a guess. Check it in ${CONFIG_FILE}.`);
  }
  if (choices.shell === "strict" && !written.allowCommands) {
    text = setValue(text, ["allowCommands"], choices.allowCommands);
    details.push(`allowed without asking: ${choices.allowCommands.join(", ") || "nothing else"}`);
  }
  if (phases) {
    text = setValue(text, ["phases"], phases);
    details.push(`phases: ${phases.map(({ name }) => name).join(", ")}`);
  }

  const result = (await loadParser()).parseConfig(text.replace(/^\uFEFF/, ""), file);
  if (
    result.shell === "strict" &&
    result.markers.length > 0 &&
    waysToBuildOrTest(result).length === 0
  )
    notes.push(
      `In strict mode the model has no way to build or test. Add your build and test commands to "tasks" in ${CONFIG_FILE}.`,
    );
  if (
    result.shell === "strict" &&
    generated.length > 0 &&
    !Object.keys(result.tasks).some((name) => name.includes("generate"))
  )
    notes.push(
      `Found no generator. If the model should run one without asking, add it to "tasks" in ${CONFIG_FILE}.`,
    );
  const changes = [
    ...writing(file, text, details),
    ...(preset ? addLifecycle(join(root, config.lifecycleFile), preset.lifecycle) : []),
    ...planMarkers(root, result.markers),
    ...spared.changes,
  ];
  return { changes, notes };
}

/** An address, or a file that exists. */
function namesSchema(reference: unknown, root: string): boolean {
  if (typeof reference !== "string") return false;
  if (reference.startsWith("file:///")) return existsSync(new URL(reference));
  return /^https?:/.test(reference) || existsSync(resolve(root, reference));
}

function addLifecycle(file: string, blocks: string): Change[] {
  const before = readConfigText(file);
  if (before.includes(blocks)) return [];
  return writing(file, before ? `${before.trimEnd()}\n\n${blocks}` : blocks, [
    "the instructions for each phase",
  ]);
}

function planMarkers(root: string, markers: MarkerEntry[]): Change[] {
  return checkMarkers(root, markers).flatMap(({ directory, status }): Change[] => {
    if (status === "unchanged") return [];
    const path = join(root, directory, MARKER);
    const apply = () =>
      applyMarkers(
        root,
        markers.filter((one) => one.directory === directory),
      );
    return [{ action: status === "missing" ? "create" : "update", path, details: [], apply }];
  });
}

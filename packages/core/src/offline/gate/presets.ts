import { createRequire } from "node:module";
import { readText } from "../../base/files/read-text.ts";

/** Each preset's name, with a line for choosing between them. */
export const PRESETS = {
  "model-then-generate": "Settle a domain model, then build on the code generated from it",
  "eight-stages":
    "Meet, triage, think, plan, code, prove, release and learn, with checked documents",
} as const;

export type PresetName = keyof typeof PRESETS;

/** The text of a preset's `cleardesk.json` and of its lifecycle file. */
export function readPreset(name: PresetName): { config: string; lifecycle: string } {
  // Through the package's import map, which holds wherever the bundler puts this module.
  const { resolve } = createRequire(import.meta.url);
  const read = (file: string) => readText(resolve(`#presets/${name}/${file}`));
  return { config: read("cleardesk.json"), lifecycle: read("lifecycle.md") };
}

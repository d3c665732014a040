import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import type { Job } from "../../session/feature.ts";
import type { View } from "../../session/view.ts";
import { expandPrompt } from "./files/expand-prompt.ts";
import { promptAgent } from "./files/prompt-agent.ts";
import { guidanceOf } from "./library.ts";
import { tellUnmappedTools } from "./role.ts";

export interface PromptCall {
  readonly name: string;
  readonly args: string;
  /** The first file that the user attached. */
  readonly file?: string | undefined;
}

/** The message to send for a prompt file. Its agent and tools hold for the turn that this begins. */
export async function runPrompt(
  view: View,
  { name, args, file }: PromptCall,
  job: Job,
): Promise<string> {
  const { project } = view;
  const { prompts, agents } = await guidanceOf(view);
  const prompt = prompts.find(({ id }) => id === name);
  if (!prompt)
    throw new UserError(
      `There is no command /${name}. If it is a prompt file, that is no longer loaded: run cleardesk lint.`,
    );
  const { agent, tools } = promptAgent(prompt, agents);
  const expansion = expandPrompt(prompt, {
    args,
    workspaceFolder: project.root,
    file: file && project.name(file),
  });
  if ("missing" in expansion) {
    const { missing } = expansion;
    const needs = missing.map(({ name, hint }) => (hint ? `${name} (${hint})` : name));
    const usage = [`/${name}`, args.trim(), ...missing.map(({ name }) => `${name}="…"`)];
    throw new UserError(
      `/${name} needs ${needs.join(", ")}. Run: ${usage.filter(Boolean).join(" ")}`,
    );
  }
  const text = expansion.text.trim();
  if (!text) throw new UserError(`${prompt.file} has no text to send.`);
  await job.record([
    ...(await tellUnmappedTools(view, prompt)),
    { type: "prompt", digest: digest(text), agent: agent?.id, tools: tools?.kinds },
    // The user wrote all of it, but a marker added later over the file must take its text out.
    { type: "templated", digest: digest(text), path: prompt.path, typed: [0, text.length] },
  ]);
  return text;
}

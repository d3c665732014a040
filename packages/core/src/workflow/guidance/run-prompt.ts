import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import type { Session } from "../../session/session.ts";
import { expandPrompt } from "./files/expand-prompt.ts";
import { promptAgent } from "./files/prompt-agent.ts";
import { doubtGuidance, followGuidance, guidanceOf } from "./library.ts";
import { tellUnmapped } from "./role.ts";

export interface PromptCall {
  readonly name: string;
  readonly args: string;
  /** The first file that the user attached. */
  readonly file?: string | undefined;
}

/**
 * The message to send for a prompt file. Its agent and tools hold for the turn that this begins.
 */
export async function runPrompt(
  session: Session,
  { name, args, file }: PromptCall,
): Promise<string> {
  const { project } = session;
  doubtGuidance(session);
  await followGuidance(session);
  const { prompts, agents } = guidanceOf(session);
  const prompt = prompts.find(({ id }) => id === name);
  if (!prompt) throw new UserError(`The prompt /${name} is no longer loaded. Run cleardesk lint.`);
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
  tellUnmapped(session, prompt);
  session.record(
    { type: "prompt", digest: digest(text), agent: agent?.id, tools: tools?.kinds },
    // So that a marker added later over the prompt's file takes its text out.
    { type: "templated", digest: digest(text), path: prompt.path },
  );
  return text;
}

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createProject, type Project, type RecordedRequest } from "@cleardesk/harness";

const SOURCE = join(import.meta.dirname, "fixtures", "order-app");
const AGENTS = readFileSync(join(SOURCE, "AGENTS.md"), "utf8");

export const MARKER = "generated/.agent-no-read.md";
export const GUIDANCE = "Generated code. To change it, edit model/order.json and regenerate.";

/** A scratch copy of the application, with its library generated and marked. */
export function createOrderApp(): Project {
  const project = createProject();
  cpSync(SOURCE, project.directory, { recursive: true });
  const run = (tool: string) =>
    execFileSync(process.execPath, [join("tools", tool)], { cwd: project.directory });
  run("generate.mjs");
  project.write({ [MARKER]: GUIDANCE, "samples.txt": run("sample.mjs") });
  return project;
}

export function hasBlock({ text }: RecordedRequest, name: string): boolean {
  const [, firstLine] = new RegExp(`<!--BLOCK_ID:${name}-->\\s+(.+)`).exec(AGENTS) ?? [];
  if (!firstLine) throw new Error(`AGENTS.md has no block ${name}`);
  return text.includes(firstLine);
}

/** Only the bodies of generated methods use this field. */
export const hasLibrarySource = ({ text }: RecordedRequest): boolean => text.includes("this.#rows");

/** The last tool result. OpenCode 2.2.5 sends that of a failed call inside JSON. */
export function lastResult(request: RecordedRequest | undefined): string {
  const text = request?.results.at(-1) ?? "";
  return text.startsWith('{"error"') ? JSON.parse(text).error.message : text;
}

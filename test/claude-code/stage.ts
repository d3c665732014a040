import {
  createProject,
  type Files,
  type Host,
  startHost,
  type WorkspaceOptions,
} from "@cleardesk/harness";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { cleardeskPlugin, startPinnedHost } from "../support/hosts.ts";
import { managedBinary } from "./isolation.ts";

export const plugin = cleardeskPlugin("claude-code");
export const MARKER = ".agent-no-read.md";
export const LINE = 'export const CANARY = "a value that the generator wrote";\n';

/** One host for all the tests of a file. */
export let pinned: Host;
beforeAll(async () => {
  pinned = await startPinnedHost("claude-code");
});
afterAll(() => pinned.close());

export async function open(files: Files, options: Partial<WorkspaceOptions> = {}, host = pinned) {
  const project = createProject(files, { commit: true });
  const workspace = await host.open({ directory: project.directory, plugin, ...options });
  onTestFinished(() => workspace.close().finally(project.remove));
  return { project, workspace, session: await workspace.session() };
}

export async function underSettings(settings?: object, name?: string) {
  const binary = managedBinary(settings, name);
  const host = binary && (await startHost({ id: "claude-code", binary }));
  if (host) onTestFinished(host.close);
  return host;
}

/** The variables that send the host to a stand-in for Bedrock, and nowhere else. */
export const bedrockAt = (url: string) => ({
  CLAUDE_CODE_USE_BEDROCK: "1",
  ANTHROPIC_BEDROCK_BASE_URL: url,
  AWS_ENDPOINT_URL: url,
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: "made-up",
  AWS_SECRET_ACCESS_KEY: "made-up",
});

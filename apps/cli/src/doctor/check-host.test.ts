import { createProject } from "@cleardesk/harness";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkHost } from "./check-host.ts";

it("warns of a version outside the tested range", async () => {
  using project = createProject();
  vi.stubEnv("PI_CODING_AGENT_DIR", project.directory);
  onTestFinished(() => void vi.unstubAllEnvs());
  const host = { id: "pi", binary: "pi", version: "0.1.0" };
  expect(await checkHost(project.directory, host, new AbortController().signal)).toMatchObject([
    { id: "version", status: "warn" },
    { id: "entry", status: "fail", fix: expect.stringContaining("init --host pi") },
  ]);
});

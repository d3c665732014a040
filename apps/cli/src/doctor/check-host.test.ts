import { createProject } from "@cleardesk/harness";
import { expect, it, onTestFinished, vi } from "vitest";
import { loadHosts } from "../hosts.ts";
import { checkHost } from "./check-host.ts";

it.each([
  ["1.3.0", "warn"],
  ["1.4.0", "ok"],
  ["1.11.12", "ok"],
  ["1.12.0", "warn"],
])("judges Pi %s by the tested range", async (version, status) => {
  using project = createProject();
  vi.stubEnv("PI_CODING_AGENT_DIR", project.directory);
  onTestFinished(() => void vi.unstubAllEnvs());
  const pi = (await loadHosts(project.directory)).find(({ id }) => id === "pi");
  const host = { host: pi, binary: "pi", version };
  expect(await checkHost(project.directory, host, new AbortController().signal)).toMatchObject([
    { id: "version", status },
    { id: "entry", status: "fail", fix: expect.stringContaining("init --host pi") },
  ]);
});

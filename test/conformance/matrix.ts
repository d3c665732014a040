// Joins the declarations with the last run's receipts. Takes --check or --write.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Matrix } from "@cleardesk/matrix";
import { managedBinary } from "../claude-code/isolation.ts";

process.chdir(`${import.meta.dirname}/../..`);
const mode = process.argv[2] ?? "--check";
const PAGE = "apps/docs/pages/matrix";
const MANAGED = "claude-code-managed";
const receiptOf = (host: string) => `test/conformance/receipts/${host}.json`;

/** Writes what the published page says of a column as that column's receipt. */
function keepAsPublished(id: string): void {
  const { hosts, features }: Matrix = JSON.parse(readFileSync(`${PAGE}.json`, "utf8"));
  const results = features.flatMap(({ id: feature, support }) => {
    const { scenarios = [], failure: error } = support[id] ?? {};
    const passed = scenarios.map((scenario) => ({ host: id, feature, scenario, passed: true }));
    return error ? [{ host: id, feature, scenario: "as published", passed: false, error }] : passed;
  });
  const version = hosts.find((host) => host.id === id)?.testedVersion;
  writeFileSync(receiptOf(id), JSON.stringify({ hosts: { [id]: version }, results }));
}

if (!existsSync(receiptOf(MANAGED)) && !managedBinary()) {
  console.error(`${MANAGED} needs a private mount namespace, so its column stays as published.`);
  keepAsPublished(MANAGED);
}

const hosts = ["opencode-v2", "opencode-v1", "pi", "claude-code", MANAGED];
const { status } = spawnSync(
  process.execPath,
  [
    "packages/matrix/bin.js",
    ...["--features", "test/conformance/features.ts"],
    ...hosts.flatMap((host) => ["--receipt", receiptOf(host)]),
    ...[mode, `${PAGE}.md`, mode, `${PAGE}.json`],
    ...["opencode", "pi", "claude-code"].map((name) => `packages/${name}/dist/support.js`),
  ],
  { stdio: "inherit" },
);
process.exitCode = status ?? 1;

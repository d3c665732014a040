import { CONFIG_FILE } from "../../../config/defaults.ts";
import { pathMatcher } from "../../../config/globs.ts";
import type { Guard } from "../../../config/phases.ts";
import { isBookkeeping } from "../evidence/checkout.ts";
import type { Change, Work } from "./changes.ts";
import { isDependencyFile } from "./dependencies.ts";
import { withScratchTree } from "./scratch-tree.ts";

/** Runs a configured task, in `cwd` instead of the project's root if given. */
export type RunTask = (
  name: string,
  cwd?: string,
) => Promise<{ readonly status: string; readonly report: string }>;

const USUAL_TESTS = [
  "**/{test,tests,Tests,spec,__tests__,__snapshots__,testdata,fixtures,*.Tests}/**",
  "**/*{.,_}{test,spec}.*",
  "**/{test_*,conftest}.py",
  "**/*{Test,Tests}.{java,kt,cs,swift,php}",
];
const isProse = pathMatcher(["**/*.md", "**/.gitignore", CONFIG_FILE]);

/** Tests that pass with or without a change say nothing about it. */
export async function probeTests(
  work: Work,
  { task, tests = USUAL_TESTS, copy }: Extract<Guard, { guard: "test-probe" }>,
  run: RunTask,
): Promise<string[]> {
  const isTest = pathMatcher(tests);
  const changes = work.changes.filter(({ path }) => !isBookkeeping(path, work.config));
  if (changes.length === 0)
    return [`Nothing has changed since ${work.base.slice(0, 10)}, so there is nothing to prove.`];
  // Manifests stay as they are: tests that fail for want of a script or package prove nothing.
  const source = changes.filter(
    ({ path }) => !isTest(path) && !isProse(path) && !isDependencyFile(path),
  );
  if (source.length === 0) return [];
  // A fresh copy for each run, so that neither finds the other's build output.
  const runWithout = (undo: Change[]) =>
    withScratchTree(work, { undo, copy }, (root) => run(task, root));

  const whole = await runWithout([]);
  if (whole.status !== "passed") {
    // The screen knows excluded directories by their place in the project, not in the copy.
    const detail = (await work.exclusions.all()).length === 0 ? `\n${whole.report}` : "";
    return [
      `"${task}" does not pass in a copy of the project (${whole.status}). Make it pass. If it ` +
        `needs files that git ignores, have them listed in the check's "copy".${detail}`,
    ];
  }
  const { status } = await runWithout(source);
  if (status === "failed") return [];
  return [
    status === "passed"
      ? `"${task}" passes without the source change too. Add a test that fails without it.`
      : `"${task}" gave no verdict without the source change (${status}). It must run and fail.`,
  ];
}

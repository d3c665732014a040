import { readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { entryAt, isWithin, realPath } from "../../base/files/paths.ts";
import { ifReadable, listReadable } from "../../base/files/walk.ts";
import { decodeLoosely } from "../../base/text/decode.ts";

const REPOSITORY = /^\.(?:git|hg|jj|sl|svn)$/;
const WORKSPACE_FILE =
  /^(?:pnpm-workspace\.yaml|(?:lerna|nx|turbo|rush)\.json|go\.work|settings\.gradle(?:\.kts)?|MODULE\.bazel|WORKSPACE(?:\.bazel)?|melos\.yaml|.+\.slnx?)$/;
/** A package's manifest, which makes a workspace only if it lists members. */
const MANIFEST = /^(?:package\.json|deno\.jsonc?|Cargo\.toml|pyproject\.toml|pom\.xml)$/;
const MEMBERS = /"workspaces?"\s*:|^\s*\[(?:tool\.uv\.)?workspace[\].]|<modules>/m;

/** Whether a directory holds unrelated projects: the temporary folder, or home and what is above it. */
export const isCommonGround = (directory: string): boolean =>
  directory === dirname(directory) ||
  directory === realPath(tmpdir()) ||
  isWithin(realPath(homedir()), directory);

/** The outermost repository or workspace that a project is part of, or else the project itself. */
export function workspaceTop(root: string): string {
  let top = root;
  // A submodule or worktree has a file named .git. A clone, with a directory, is part of no other.
  let isClone = false;
  for (let below = root; !isCommonGround(dirname(below)); below = dirname(below)) {
    isClone ||= entryAt(join(below, ".git"))?.isDirectory() ?? false;
    const isTop = listReadable(dirname(below)).some(({ name, path, kind }) => {
      if (REPOSITORY.test(name)) return !isClone;
      if (kind !== "file" || !MANIFEST.test(name))
        return kind === "file" && WORKSPACE_FILE.test(name);
      return MEMBERS.test(ifReadable(() => decodeLoosely(readFileSync(path))) ?? "");
    });
    if (isTop) top = dirname(below);
  }
  return top;
}

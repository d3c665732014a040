import { Git } from "../../../base/git/git.ts";
import { UserError } from "../../../base/user-error.ts";

const TRUNKS = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];
const EMPTY_TREES = {
  sha1: "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
  sha256: "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
};
export const isEmptyTree = (id: string): boolean => Object.values(EMPTY_TREES).includes(id);

/**
 * Where work that begins now starts from: the current commit, or the empty tree before the first
 * one. Undefined outside a repository.
 */
export async function startingPoint(root: string): Promise<string | undefined> {
  const git = new Git({ cwd: root });
  const head = await git.answer("rev-parse", "--verify", "HEAD^{commit}");
  if (head) return head;
  const format = await git.answer("rev-parse", "--show-object-format");
  return format && EMPTY_TREES[format === "sha256" ? format : "sha1"];
}

/**
 * What "changed" is measured against. An explicit `base` wins. Otherwise it is the later of `start`
 * and the point where this branch left the trunk, so that commits made midway count as changes
 * and commits merged in from the trunk do not.
 */
export async function findBase(
  root: string,
  { base, start }: { base?: string | undefined; start?: string | undefined },
): Promise<string> {
  const git = new Git({ cwd: root });
  const head = await startingPoint(root);
  if (!head)
    throw new UserError(
      `${root} is not in a git repository, which the gate's checks need. Run git init.`,
    );
  const shared = (ref: string) => git.answer("merge-base", "--end-of-options", ref, "HEAD");
  if (base !== undefined) return (await shared(base)) ?? unknownBase(base);
  const later = async (a: string | undefined, b: string | undefined) =>
    a && b && !isEmptyTree(a) && (await git.answer("merge-base", a, b)) !== a ? a : (b ?? a);
  const branch = await git.answer("symbolic-ref", "--short", "HEAD");
  const remoteTrunk = await git.answer("symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  const onTrunk = [...TRUNKS, remoteTrunk].includes(`origin/${branch}`);
  let fork: string | undefined;
  if (!onTrunk) for (const trunk of TRUNKS) fork = await later(fork, await shared(trunk));
  // A detached checkout of the trunk's tip has not left the trunk: it holds the merged work.
  if (!branch && fork === head) fork = undefined;
  if (start === undefined) return fork ?? (await shared("@{upstream}")) ?? head;
  const from = isEmptyTree(start) ? start : await shared(start);
  return (await later(from, fork)) ?? unknownBase(start);
}

function unknownBase(ref: string): never {
  throw new UserError(
    `"${ref}" is not a commit that shares history with HEAD. Fetch the full history, or give ` +
      "`cleardesk gate` another commit with --base.",
  );
}

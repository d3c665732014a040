import { dirname, isAbsolute, join, sep } from "node:path";
import { type Memoized, memoize } from "../../base/cache/memoize.ts";
import { nameOf, realPath } from "../../base/files/paths.ts";
import { resolvePath } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import { perSession, type Session } from "../../session/session.ts";
import type { Instruction } from "./files/guide.ts";
import { guidanceOf } from "./library.ts";

const memos = perSession((): { own?: Memoized<Promise<readonly Instruction[]>> } => ({}));

/** The instructions that are Cleardesk's to send: all but those in the host's system prompt. */
export async function ownInstructions(session: Session): Promise<readonly Instruction[]> {
  const { project, ledger } = session;
  const { instructions } = guidanceOf(session);
  if (instructions.length === 0) return instructions;
  const system = ledger.entries.filter(({ item }) => item.kind === "system");
  // OpenCode 1.19.5 shows its system prompt only after the request is planned.
  const agentsFile = system.length > 0 ? "" : project.files.read(join(project.root, "AGENTS.md"));
  const texts = [agentsFile ?? "", ...system.map(({ original }) => original.text)];
  const memo = memos(session);
  memo.own = memoize(memo.own, [instructions, ...texts], async () => {
    const named = new Set(system.flatMap(instructionPaths));
    const isConfigured = await configuredMatcher(session);
    // Teams copy or link copilot-instructions.md to AGENTS.md.
    const whole = texts.join("\n").replaceAll("\r\n", "\n");
    return instructions.filter(
      ({ path, file, always, body }) =>
        body.trim() !== "" &&
        !named.has(path) &&
        !isConfigured(join(project.root, file)) &&
        !(always && whole.includes(body.trim())),
    );
  });
  return memo.own.value;
}

const instructionPaths = ({ passages }: Entry): string[] =>
  passages.flatMap(({ origin, path }) => (origin === "instructions" && path ? realPath(path) : []));

/** The host tries a relative pattern in its directory, and in each above that up to the root. */
async function configuredMatcher({ project }: Session): Promise<(path: string) => boolean> {
  const patterns = project.host.instructions?.().filter(Boolean) ?? [];
  if (patterns.length === 0) return () => false;
  const { globMatcher } = await import("../../base/text/glob.ts");
  const globs = patterns.map((pattern) =>
    pattern.startsWith("~/") || isAbsolute(pattern)
      ? realPath(resolvePath(pattern, project.root)).replaceAll(sep, "/")
      : pattern,
  );
  const matches = globMatcher(globs, { dot: true, nonegate: true });
  const bases = [project.root];
  for (let at = realPath(project.directory); at.length > project.root.length; at = dirname(at))
    bases.push(at);
  return (path) =>
    matches(path.replaceAll(sep, "/")) || bases.some((base) => matches(nameOf(path, base)));
}

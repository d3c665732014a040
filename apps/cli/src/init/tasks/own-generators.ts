import { posix } from "node:path";
import { globSync } from "tinyglobby";
import type { Folder } from "./folder.ts";
import { RUNS_GENERATOR, type Toolchain, words } from "./proposal.ts";

/** A name such as `release` may belong to something that runs a generator on its way elsewhere. */
const NAMED_AS_GENERATOR = /gen|proto|grpc|stubs?|client|compile|openapi|models|^api\b/i;
const DOES_MORE = /release|publish|deploy|upload|install|check|watch|test/i;
const generatesOnly = (name: string, text: string) =>
  NAMED_AS_GENERATOR.test(name) &&
  !DOES_MORE.test(name) &&
  RUNS_GENERATOR.test(text.replace(/^\s*#.*|["',]/gm, " "));

/** The Make targets, `just` recipes and scripts that are known as generators by what they run. */
export function ownGenerators(root: Folder): Toolchain {
  const recipes = Object.entries({ Makefile: "make", justfile: "just" }).flatMap(([file, tool]) =>
    Array.from(root.read(file).matchAll(/^(\w[\w-]*) *:(?!:?=).*((?:\r?\n[ \t].*)+)/gm))
      .filter(([, name = "", text = ""]) => generatesOnly(name, text))
      .map(([, name = ""]) => [[tool, name]]),
  );
  const scripts = globSync("{,scripts/,tools/,bin/,hack/}*.{sh,py}", { cwd: root.path() })
    .filter((file) => generatesOnly(posix.basename(file), root.read(file)))
    .sort()
    .map((file) =>
      file.endsWith(".py")
        ? [...(root.has("uv.lock") ? ["uv run python"] : []), ".venv/bin/python", "python3"].map(
            (python) => [...words(python), file],
          )
        : [[file.includes("/") ? file : `./${file}`], ["bash", file]],
    );
  const proposals = (recipes.length > 0 ? recipes : scripts).map((runs) => ({
    purpose: "generate" as const,
    commands: runs.map((run) => ({ run })),
  }));
  return { proposals, installs: [] };
}

import { parse } from "smol-toml";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { startFault } from "./can-start.ts";
import { Folder } from "./folder.ts";
import { type Command, type Proposal, type Purpose, type Toolchain, words } from "./proposal.ts";

export const PYTHON_FILES = [
  "pyproject.toml",
  "setup.py",
  "setup.cfg",
  "requirements.txt",
  "requirements-dev.txt",
  "pytest.ini",
  "tox.ini",
  "conftest.py",
];

/** The first that the project mentions serves its purpose. */
const TOOLS: [Purpose, string][] = [
  ["test", "pytest"],
  ["lint", "ruff check"],
  ["lint", "flake8"],
  ["typecheck", "mypy ."],
  ["typecheck", "pyright"],
  ["format", "black ."],
  ["format", "ruff format"],
];

const INSTALLS = {
  uv: ["uv sync", "uv add", "uv lock"],
  poetry: ["poetry install", "poetry add", "poetry lock"],
  pdm: ["pdm install", "pdm add", "pdm lock"],
};
const BIN = process.platform === "win32" ? "Scripts" : "bin";

const groups = z.record(z.string(), z.array(z.unknown())).catch({});
const pyproject = z.object({
  project: z
    .object({ "optional-dependencies": groups })
    .catch({ "optional-dependencies": {} })
    .transform((project) => project["optional-dependencies"]),
  "dependency-groups": groups,
});

const mentions = (text: string, tool: string) => new RegExp(`(?<![\\w-])${tool}\\b`).test(text);
const isUvWorkspace = (settings: string) => settings.includes("[tool.uv.workspace]");

export function pythonToolchain(folder: Folder): Toolchain {
  const settings = folder.read("pyproject.toml");
  const declared = PYTHON_FILES.map(folder.read).join("\n");
  const names = Object.keys(INSTALLS) as (keyof typeof INSTALLS)[];
  const manager =
    names.find((name) => folder.has(`${name}.lock`)) ??
    names.find((name) => settings.includes(`[tool.${name}`)) ??
    // A workspace has one lock file, at its top.
    (isUvWorkspace(new Folder(folder.root).read("pyproject.toml")) ? "uv" : undefined);
  const venv = [".venv", "venv"].find((name) => folder.has(`${name}/${BIN}`));
  const inVenv = (program: string) => folder.program(`${venv}/${BIN}/${program}`);
  const isInVenv = (program: string) => Boolean(venv) && !startFault(inVenv(program), folder.root);

  /** Through the manager, from the virtual environment, or else from `PATH`. */
  function commands(line: string, allowArgs: boolean): Command[] {
    const [program = "", ...args] = words(line);
    const managed: Command[] = [];
    if (manager) {
      const where = folder.option(manager === "pdm" ? "--project" : "--directory");
      const options = manager === "uv" ? uvOptions(settings, program) : [];
      const lock = folder.read(`${manager}.lock`);
      const isAbsent = program !== "python" && lock !== "" && !lock.includes(`name = "${program}"`);
      managed.push({
        run: [manager, ...where, "run", ...options, program, ...args],
        fault: isAbsent && !isInVenv(program) ? startFault(program, folder.root) : undefined,
      });
    }
    // These start in the root, so they are told which folder is meant.
    const { directory } = folder;
    const rest = directory ? [...args.filter((arg) => arg !== "."), directory] : args;
    // A tool from outside the virtual environment would not see the project's dependencies.
    const isOwn = venv && (isInVenv(program) || ["pytest", "python", "mypy"].includes(program));
    const direct = isOwn ? inVenv(program) : program.replace(/^python$/, "python3");
    return [...managed, { run: [direct, ...rest] }].map((one) => ({ ...one, allowArgs }));
  }

  const proposals: Proposal[] = [];
  const propose = (purpose: Purpose, line: string) => {
    if (proposals.some((one) => one.purpose === purpose)) return;
    const { directory } = folder;
    proposals.push({ purpose, directory, commands: commands(line, purpose === "test") });
  };
  for (const [purpose, line] of TOOLS) {
    const [tool = ""] = words(line);
    const hasOwnFile = tool === "pytest" && folder.has("pytest.ini", "conftest.py");
    // Other tools get into an environment as some generator's dependency.
    const isInstalled = tool === "pytest" && isInVenv(tool);
    if (mentions(declared, tool) || hasOwnFile || isInstalled) propose(purpose, line);
  }
  const [test] = globSync("{.,test,tests}/test*.py", { cwd: folder.path() });
  if (test) propose("test", `python -m unittest discover -s ${/^tests?(?=\/)/.exec(test) ?? "."}`);

  const pip = isInVenv("pip") ? [`${inVenv("pip")} install`] : [];
  return { proposals, installs: manager ? INSTALLS[manager] : pip };
}

/** `uv run` installs only the top package and its `dev` group, unless it is asked for more. */
function uvOptions(settings: string, program: string): string[] {
  const all = isUvWorkspace(settings) ? ["--all-packages"] : [];
  const { project: extras, "dependency-groups": groups } = pyproject.parse(readToml(settings));
  const holding = (table: Record<string, unknown[]>) =>
    Object.keys(table).filter((name) => mentions(JSON.stringify(table[name]), program));
  const [[group], [extra]] = [holding(groups), holding(extras)];
  if (holding(groups).includes("dev")) return all;
  return [...all, ...(group ? ["--group", group] : extra ? ["--extra", extra] : [])];
}

function readToml(text: string): unknown {
  try {
    return parse(text);
  } catch {
    // uv will say what is wrong with it.
    return {};
  }
}

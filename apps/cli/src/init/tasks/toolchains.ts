import { execaSync } from "execa";
import type { Folder } from "./folder.ts";
import { nodeToolchain } from "./node.ts";
import { ownGenerators } from "./own-generators.ts";
import { namesFor, PURPOSES, type Purpose, type Toolchain, words } from "./proposal.ts";
import { PYTHON_FILES, pythonToolchain } from "./python.ts";

type Lines = Partial<Record<Purpose, string | string[] | false>>;

/** A toolchain whose commands are the same in every project. */
function fixed(
  { directory }: Folder,
  lines: Lines,
  { installs = [] as string[], picksTests = true } = {},
): Toolchain {
  const proposals = PURPOSES.flatMap((purpose) => {
    const line = lines[purpose];
    if (!line) return [];
    const run = Array.isArray(line) ? line : words(line);
    const allowArgs = purpose === "test" && picksTests;
    return { purpose, directory, commands: [{ run, allowArgs }] };
  });
  return { proposals, installs };
}

function cargo(folder: Folder): Toolchain {
  const manifest = folder.directory ? ["--manifest-path", folder.program("Cargo.toml")] : [];
  const all = /^\s*\[workspace[\].]/m.test(folder.read("Cargo.toml")) ? ["--workspace"] : [];
  const lines = {
    build: ["cargo", "build", ...all, ...manifest],
    test: ["cargo", "test", ...all, ...manifest],
    format: ["cargo", "fmt", "--all", ...manifest],
  };
  return fixed(folder, lines, { installs: ["cargo add", "cargo fetch"] });
}

function go(folder: Folder): Toolchain {
  // `./...` stops at the edge of a module, so a workspace's modules are each named.
  const used = folder.read("go.work").matchAll(/^\s*(?:use\s+)?"?(\.[^\s"]*)"?\s*(?:\/\/.*)?$/gm);
  const modules = Array.from(used, ([, path = ""]) => `${path.replace(/\/$/, "")}/...`);
  const packages = modules.length > 0 ? modules : ["./..."];
  const each = (verb: string) => ["go", ...folder.option("-C"), verb, ...packages];
  const grep = words("grep --no-index --exclude-standard -q ^//go:generate -- *.go");
  const generates = !execaSync("git", grep, { cwd: folder.path(), reject: false }).failed;
  const lines = {
    build: each("build"),
    test: each("test"),
    lint: each("vet"),
    // Unlike `go fmt`, it works across modules.
    format: ["gofmt", "-l", "-w", folder.directory || "."],
    generate: generates && each("generate"),
  };
  return fixed(folder, lines, { installs: ["go mod tidy", "go get"] });
}

function make(folder: Folder): Toolchain {
  const rules = folder.read("Makefile").matchAll(/^(\w[\w-]*) *:(?!:?=)/gm);
  const targets = [...new Set(Array.from(rules, ([, target = ""]) => target))];
  const proposals = PURPOSES.flatMap((purpose) =>
    namesFor(purpose, targets).map((name) => ({ purpose, commands: [{ run: ["make", name] }] })),
  );
  return { proposals, installs: [] };
}

/**
 * The outermost folders that have one of the files and can build or test, down to `services/billing`.
 * A folder above them may only hold the settings of a formatter or linter, and then serves for those.
 */
function search(
  folder: Folder,
  files: string[],
  read: (folder: Folder) => Toolchain,
  depth = 2,
): Toolchain[] {
  const found = folder.has(...files) ? [read(folder)] : [];
  const own = found.filter(({ proposals }) => proposals.length > 0);
  const served = own.flatMap(({ proposals }) => proposals.map(({ purpose }) => purpose));
  if (depth === 0 || served.includes("test") || served.includes("build")) return own;
  const inner = folder
    .children()
    .flatMap((child) => search(child, files, read, depth - 1))
    .map(({ proposals, installs }) => ({
      proposals: proposals.filter(({ purpose }) => !served.includes(purpose)),
      installs,
    }));
  return [...own, ...inner];
}

/** Each toolchain that the project uses, by the name that tells its tasks from another's. */
export function findToolchains(root: Folder): [name: string, Toolchain][] {
  const wrapped = (wrapper: string, tool: string) => (root.has(wrapper) ? `./${wrapper}` : tool);
  const [maven, gradle] = [`${wrapped("mvnw", "mvn")} -B`, wrapped("gradlew", "gradle")];
  const atRoot = (file: RegExp, lines: Lines, options?: Parameters<typeof fixed>[2]) =>
    root.names().some((name) => file.test(name)) ? [fixed(root, lines, options)] : [];
  // To these, an argument is one more goal to run, such as `deploy`.
  const goals = { picksTests: false };

  const found = {
    node: search(root, ["package.json"], nodeToolchain),
    cargo: search(root, ["Cargo.toml"], cargo),
    go: search(root, ["go.work", "go.mod"], go),
    maven: atRoot(/^pom\.xml$/, { build: `${maven} compile`, test: `${maven} test` }, goals),
    gradle: atRoot(
      /^(build|settings)\.gradle(\.kts)?$/,
      { build: `${gradle} assemble`, test: `${gradle} test` },
      goals,
    ),
    dotnet: atRoot(
      /\.(slnx?|[cf]sproj)$/,
      { build: "dotnet build", test: "dotnet test", format: "dotnet format" },
      { installs: ["dotnet restore"] },
    ),
    swift: atRoot(/^Package\.swift$/, { build: "swift build", test: "swift test" }),
    mix: atRoot(
      /^mix\.exs$/,
      { build: "mix compile", test: "mix test", format: "mix format" },
      { installs: ["mix deps.get"] },
    ),
    ruby: atRoot(/^\.rspec$/, { test: "bundle exec rspec" }, { installs: ["bundle install"] }),
    python: search(root, [...PYTHON_FILES, ".venv"], pythonToolchain),
    make: [make(root)],
  };
  // A project's own script may do more than call the generator, so it is preferred.
  const generates = Object.values(found)
    .flat()
    .some(({ proposals }) => proposals.some(({ purpose }) => purpose === "generate"));
  const own = ownGenerators(root);
  const generators =
    own.proposals.length > 0
      ? { script: [own] }
      : {
          buf: atRoot(/^buf\.gen\.yaml$/, { generate: "buf generate" }),
          sqlc: atRoot(/^sqlc\.(ya?ml|json)$/, { generate: "sqlc generate" }),
        };
  return Object.entries({ ...found, ...(!generates && generators) }).flatMap(([name, list]) =>
    list.map((toolchain): [string, Toolchain] => [name, toolchain]),
  );
}

import type { Folder } from "./folder.ts";
import {
  dependenciesOf,
  lacksDependencies,
  membersOf,
  type NodePackage,
  readPackage,
  scriptFault,
} from "./node-packages.ts";
import {
  type Command,
  namesFor,
  type Proposal,
  PURPOSES,
  type Purpose,
  RUNS_GENERATOR,
  type Toolchain,
  words,
} from "./proposal.ts";
import { nxTargets, taskRunnerCommand } from "./task-runners.ts";

interface Manager {
  name: string;
  files: string[];
  directoryOption: string;
  /** Runs a dependency's program. */
  exec: string;
  /** Runs a script, put in for `%`, in each package that has it. */
  everywhere: string;
  installs: string[];
}

const NPM: Manager = {
  name: "npm",
  files: ["package-lock.json"],
  directoryOption: "--prefix",
  exec: "npx",
  everywhere: "npm run % --workspaces --if-present",
  installs: ["npm install", "npm ci"],
};
const MANAGERS: Manager[] = [
  {
    name: "pnpm",
    files: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
    directoryOption: "--dir",
    exec: "pnpm exec",
    everywhere: "pnpm -r run %",
    installs: ["pnpm install", "pnpm add"],
  },
  {
    name: "yarn",
    files: ["yarn.lock"],
    directoryOption: "--cwd",
    exec: "yarn run",
    everywhere: "yarn workspaces foreach --all --topological-dev run %",
    installs: ["yarn install", "yarn add"],
  },
  {
    name: "bun",
    files: ["bun.lock", "bun.lockb"],
    directoryOption: "--cwd",
    exec: "bun run",
    everywhere: "bun run --filter * %",
    installs: ["bun install", "bun add"],
  },
  NPM,
];

/** Where no script serves a purpose: a dependency that does, its command, and a file that it needs. */
const TOOLS: [Purpose, dependency: string, command: string, file?: string][] = [
  ["test", "vitest", "vitest run"],
  ["test", "jest", "jest"],
  ["typecheck", "typescript", "tsc --noEmit", "tsconfig.json"],
  ["format", "@biomejs/biome", "biome format --write ."],
  ["format", "prettier", "prettier --write ."],
  ["generate", "@bufbuild/buf", "buf generate", "buf.gen.yaml"],
  ["generate", "prisma", "prisma generate", "prisma/schema.prisma"],
];

/** A script that ends in one of these hands further arguments to a test runner. */
const ENDS_IN_RUNNER =
  /(^|[\s/])(vitest|jest(\.js)?|mocha|ava|tap|uvu|jasmine|(playwright|bun|deno|ng|react-scripts) test|(node|tsx)( [^&|;]*)? --test)( [^&|;]*)?$/;
/** A script that waits for changes would hold a task until its timeout. */
const NEVER_ENDS = /\s--watch(All)?(=true)?(\s(?!false)|$)|\bvitest (watch|dev)\b/;
/** Every task's name is sent with every request. */
const MOST_TEST_TASKS = 20;

function scriptsFor(purpose: Purpose, { scripts }: NodePackage): string[] {
  const names = Object.keys(scripts).filter((name) => !NEVER_ENDS.test(scripts[name] ?? ""));
  const named = namesFor(purpose, names);
  if (named.length > 0 || purpose !== "generate") return named;
  // A script such as `release` may run a generator on its way to something else.
  return names.filter((name) => {
    const [first = "", ...later] = (scripts[name] ?? "").split(/&&|;/);
    return RUNS_GENERATOR.test(first) && later.length === 0;
  });
}

export function nodeToolchain(folder: Folder): Toolchain {
  const top = readPackage(folder);
  const members = membersOf(top);
  const manager =
    MANAGERS.find(({ name }) => top.packageManager.startsWith(`${name}@`)) ??
    MANAGERS.find(({ files }) => folder.has(...files)) ??
    NPM;
  // npm comes with Node, and can run what another manager has installed.
  const managers = [...new Set([manager, NPM])];
  const [install] = manager.installs;
  const targets = [...new Set(nxTargets(folder))];

  function check(script: string, own: NodePackage): Pick<Command, "fault" | "install"> {
    const fault = scriptFault(script, own, top);
    return fault && lacksDependencies(own, top) ? { install } : { fault };
  }

  function script(purpose: Purpose, own: NodePackage, name: string): Proposal {
    const text = own.scripts[name] ?? "";
    const facts = { allowArgs: purpose === "test" && picksTests(text, own), ...check(text, own) };
    const commands = managers.map((one) => {
      const where = own.folder.option(one.directoryOption);
      // Bun takes the option only after `run`.
      const start = one.name === "bun" ? ["run", ...where] : [...where, "run"];
      return { run: [one.name, ...start, name], ...facts };
    });
    return { purpose, directory: own.folder.directory, commands };
  }

  const exec = (command: string, allowArgs = false): Command[] =>
    managers.map((one) => ({
      run: words(`${one.exec} ${command}`),
      allowArgs,
      ...check(command, top),
    }));

  /** One command for the whole workspace, which runs packages in the order that they need. */
  function everywhere(name: string, having: NodePackage[]): Command[] {
    const runner = taskRunnerCommand(folder, name, having.length > 0);
    const checks = having.map((own) => check(own.scripts[name] ?? "", own));
    // Yarn 1 stops at the first package that lacks the script.
    const able = managers.filter((one) => one.name !== "yarn" || folder.has(".yarnrc.yml"));
    const plain = able.map((one) => ({
      run: words(one.everywhere).map((word) => (word === "%" ? name : word)),
      ...checks.find(({ fault, install }) => fault ?? install),
      ...(one === NPM && top.workspaces.length === 0 && { fault: "npm knows no workspaces here" }),
    }));
    return [...(runner ? exec(runner) : []), ...(having.length > 1 ? plain : [])];
  }

  function serve(purpose: Purpose): Proposal[] {
    const ownScripts = (own: NodePackage) =>
      scriptsFor(purpose, own).map((name) => script(purpose, own, name));
    const having = members.filter((own) => scriptsFor(purpose, own).length > 0);
    const each = having.flatMap(ownScripts);
    // One test is run in its own package: the others would fail for finding no such test.
    const narrow = each.filter(({ commands }) => commands[0]?.allowArgs).slice(0, MOST_TEST_TASKS);
    if (ownScripts(top).length > 0) return [...ownScripts(top), ...narrow];
    if (folder.directory) return each;

    const [name, ...others] = new Set(having.flatMap((own) => scriptsFor(purpose, own)));
    const commands = name && others.length === 0 ? everywhere(name, having) : [];
    if (commands.length > 0) return [{ purpose, commands }, ...narrow];
    if (each.length > 0) return each;
    const byNx = namesFor(purpose, targets).map((one) => ({
      purpose,
      commands: everywhere(one, []),
    }));
    // Nx hands arguments to a shell unquoted, so one test is run by the test runner itself.
    return byNx.length > 0 && purpose !== "test" ? byNx : [...byNx, ...byTool(purpose)];
  }

  function byTool(purpose: Purpose): Proposal[] {
    const [, , command] =
      TOOLS.find(
        ([serves, dependency, , file]) =>
          serves === purpose && dependenciesOf(top).includes(dependency) && folder.has(file ?? ""),
      ) ?? [];
    return command ? [{ purpose, commands: exec(command, purpose === "test") }] : [];
  }

  return { proposals: PURPOSES.flatMap(serve), installs: manager.installs };
}

function picksTests(script: string, { scripts }: NodePackage): boolean {
  // npm would keep the options for itself. The other managers pass them on.
  const next = /^(?:pnpm|yarn|bun)(?: run)? (\S+)$/.exec(script)?.[1];
  return ENDS_IN_RUNNER.test((next && scripts[next]) || script);
}

import { join, posix } from "node:path";
import { load } from "js-yaml";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { startFault } from "./can-start.ts";
import { Folder } from "./folder.ts";

const strings = z.record(z.string(), z.string()).catch({});
const list = z.array(z.string());
const workspaces = z
  .union([list, z.object({ packages: list }).transform(({ packages }) => packages)])
  .catch([]);
const manifest = z.object({
  name: z.string().catch(""),
  packageManager: z.string().catch(""),
  scripts: strings,
  dependencies: strings,
  devDependencies: strings,
  workspaces,
});

export interface NodePackage extends z.output<typeof manifest> {
  folder: Folder;
}

export function readPackage(folder: Folder): NodePackage {
  const read = manifest.parse(folder.json("package.json"));
  const real = Object.entries(read.scripts).filter(([, text]) => !/no test specified/.test(text));
  return { ...read, scripts: Object.fromEntries(real), folder };
}

export const dependenciesOf = ({ dependencies, devDependencies }: NodePackage): string[] =>
  Object.keys({ ...dependencies, ...devDependencies });

/** The packages of the workspace whose top is `top`. */
export function membersOf(top: NodePackage): NodePackage[] {
  const { folder } = top;
  const globs = [...top.workspaces, ...pnpmGlobs(folder)];
  const options = { cwd: folder.path(), ignore: "**/node_modules/**", expandDirectories: false };
  return globSync(
    globs.map((glob) => `${glob.replace(/\/$/, "")}/package.json`),
    options,
  )
    .filter((file) => file !== "package.json")
    .sort()
    .map((file) => readPackage(new Folder(folder.root, folder.program(posix.dirname(file)))));
}

function pnpmGlobs(folder: Folder): string[] {
  try {
    return workspaces.parse(load(folder.read("pnpm-workspace.yaml")));
  } catch {
    // The file is absent, or so broken that pnpm will say so itself.
    return [];
  }
}

const SHELL_WORDS = /^(cd|exit|export|set|source|\.|if|for|while|exec|echo|test|true)$/;

/** Why one of the programs that a script names would not start. */
export function scriptFault(script: string, own: NodePackage, top: NodePackage) {
  // Yarn's Plug'n'Play keeps programs inside archives.
  if (top.folder.has(".pnp.cjs")) return undefined;
  const bins = [own, top].map(({ folder }) => folder.path(join("node_modules", ".bin")));
  const steps = script.replace(/"[^"]*"|'[^']*'/g, '""').split("&&");
  for (const [index, step] of steps.entries()) {
    const program = /^\s*(?:\w+=\S*\s+)*([\w./-]+)(?:\s|$)/.exec(step)?.[1];
    if (program === "cd") break;
    // An earlier step may build the file that a later one runs.
    if (!program || SHELL_WORDS.test(program) || (index > 0 && program.includes("/"))) continue;
    const fault = startFault(program, own.folder.path(), bins);
    if (fault) return fault.replace("is not on PATH", "is not installed");
  }
  return undefined;
}

export const lacksDependencies = (own: NodePackage, top: NodePackage): boolean =>
  !top.folder.has("node_modules") ||
  [own, top]
    .flatMap(dependenciesOf)
    .some((name) => ![own, top].some(({ folder }) => folder.has(`node_modules/${name}`)));

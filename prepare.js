// Builds the repository as one package, for an install from a git URL, where npm runs `prepare`
// and knows nothing of the workspace. This file must run on Node 20.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GRAMMAR_PACKAGES } from "./packages/assist/pack-grammars.js";
import { bundles } from "./rolldown.config.js";

/**
 * What the build needs or bundles, and the package of the workspace that gives its version. As
 * dependencies these would triple the install. Dev dependencies will not do: Pi omits them.
 */
const BUILD_INPUTS = {
  rolldown: "test",
  uplot: "apps/cli",
  "es-toolkit": "packages/harness",
  // Installed whole, it would be a sixth of the install.
  zod: "packages/core",
  ...Object.fromEntries(Object.keys(GRAMMAR_PACKAGES).map((name) => [name, "packages/assist"])),
};

const inWorkspace = (name) => join(import.meta.dirname, BUILD_INPUTS[name]);
const names = Object.keys(BUILD_INPUTS);

function installInputs(folder) {
  const versionOf = (name) => {
    const manifest = JSON.parse(readFileSync(join(inWorkspace(name), "package.json"), "utf8"));
    return manifest.devDependencies[name] ?? manifest.dependencies[name];
  };
  const dependencies = Object.fromEntries(names.map((name) => [name, versionOf(name)]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  // The outer install passes its settings down. Rolldown's binary is an optional dependency.
  const command =
    "npm install --prefix=. --global=false --dry-run=false --include=optional" +
    " --ignore-scripts --legacy-peer-deps --no-audit --no-fund";
  const { status, stderr } = spawnSync(command, { cwd: folder, shell: true, encoding: "utf8" });
  if (status !== 0)
    throw new Error(
      `Cleardesk's build could not install ${names.join(", ")}. Check that npm is on PATH and reaches its registry.\n${stderr}`,
    );
}

/** `installedIn(name)` is the folder whose `node_modules` holds a build input. */
async function build(installedIn) {
  const locate = (name, file = "") =>
    createRequire(join(installedIn(name), "package.json")).resolve(name + file);
  const rolldown = await import(pathToFileURL(locate("rolldown")).href);
  for (const options of bundles({ names, installedIn, locate })) await rolldown.build(options);
}

if (names.every((name) => existsSync(join(inWorkspace(name), "node_modules", name)))) {
  await build(inWorkspace);
} else {
  const folder = mkdtempSync(join(tmpdir(), "cleardesk-build-"));
  try {
    installInputs(folder);
    await build(() => folder);
  } finally {
    try {
      rmSync(folder, { recursive: true });
    } catch {
      // Windows does not delete the bundler's binary while it is loaded.
    }
  }
}

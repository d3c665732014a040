import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { HostSetup, Profile } from "@cleardesk/core/setup";

/** Every host that the command line knows, for the project at `root`. Import this on demand. */
export async function loadHosts(_root: string): Promise<HostSetup[]> {
  let own = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(own, "package.json"))) own = dirname(own);
  const { name, dependencies } = JSON.parse(readFileSync(join(own, "package.json"), "utf8"));
  const { resolve } = createRequire(join(own, "package.json"));
  const files = [name, ...Object.keys(dependencies)].flatMap((name) => {
    try {
      return name.includes("cleardesk") && name !== "@cleardesk/core"
        ? resolve(`${name}/setup`)
        : [];
    } catch {
      return [];
    }
  });
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  return modules.flatMap((module) => module.default);
}

/** The profiles of those hosts, each once. */
export async function loadProfiles(root: string): Promise<Profile[]> {
  return [...new Set((await loadHosts(root)).map(({ profile }) => profile))];
}

/** Matches every known host's secret variables: any of them may have started this command. */
export async function loadSecretVariables(root: string): Promise<RegExp> {
  const sources = (await loadProfiles(root)).flatMap((each) => each.secretVariables?.source ?? []);
  return new RegExp(sources.join("|") || "(?!)", "i");
}

import { homedir } from "node:os";
import { join } from "node:path";
import { isWithin } from "@cleardesk/core/paths";
import { hostsNamed, loadHosts } from "../hosts.ts";
import { ownPackage } from "../packages.ts";
import { withProgress } from "../progress.ts";
import { carryOut, INIT_ENDINGS, willAsk } from "./carry-out.ts";
import { findInstalledHosts, noHostFound } from "./find-hosts.ts";
import type { InitOptions } from "./init.ts";
import { findInstallation } from "./installation.ts";
import { planHosts } from "./plan-hosts.ts";

/** Lists Cleardesk in the user's own settings. `root` only says whose adapters to load. */
export async function initGlobal(root: string, options: InitOptions): Promise<boolean> {
  willAsk("init --global", options);
  const known = await loadHosts(root);
  const findHosts = async () => (await findInstalledHosts(known)).installed.map(({ host }) => host);
  const hosts = options.host
    ? hostsNamed(options.host, known)
    : await withProgress("Looking for hosts", findHosts);
  if (hosts.length === 0) throw noHostFound(root, known);

  const home = homedir();
  const plan = planHosts(
    home,
    { hosts, guard: options.guard, global: true },
    findInstallation(home),
  );
  if (root !== home && isWithin(ownPackage().directory, join(root, "node_modules")))
    plan.notes.push(
      `Every project will depend on the copy in ${join(root, "node_modules")}. To avoid that, install cleardesk globally and run this from there.`,
    );
  plan.notes.push("A project needs no config. For markers and tasks, run `cleardesk init` in it.");
  const heading = `Cleardesk for ${hosts.map(({ name }) => name).join(", ")} in all your projects`;
  return carryOut(plan, { root: undefined, hosts, heading, ...INIT_ENDINGS }, options);
}

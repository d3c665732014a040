import { CONFIG_FILE, type Config } from "@cleardesk/core/config";
import { Markers } from "@cleardesk/core/markers";
import type { Check } from "@cleardesk/core/setup";
import { startFault } from "../init/tasks/can-start.ts";
import { findTasks, waysToBuildOrTest } from "../init/tasks/find-tasks.ts";
import { fail, ok, warn } from "./check.ts";

/** Whether each task can start, and whether strict mode leaves the model a way to check its work. */
export async function checkCommands(root: string, config: Config): Promise<Check[]> {
  const stuck = Object.keys(config.tasks).length > 0 ? findTasks(root).stuck : [];
  function faultOf(run: string[]): string | undefined {
    const known = stuck.find((command) => command.run.join(" ") === run.join(" "));
    const notInstalled = known?.install && `it needs \`${known.install}\` first`;
    return startFault(run[0] ?? "", root) ?? known?.fault ?? notInstalled;
  }

  const checks = Object.entries(config.tasks).flatMap(([name, { run }]) => {
    const fault = faultOf(run);
    const fix = `Install what it needs, or mend the task in ${CONFIG_FILE}.`;
    return fault ? warn("task", `The task "${name}" cannot start: ${fault}`, fix) : [];
  });
  if (config.shell !== "strict") return checks;
  const excluded = await new Markers(root).view({ configured: config.markers }).all();
  if (excluded.length === 0) return checks;

  const ways = waysToBuildOrTest(config);
  const working = ways.find((run) => !faultOf(run));
  const build = working
    ? ok("build", `In strict mode the model can build or test, as with \`${working.join(" ")}\``)
    : fail(
        "build",
        "In strict mode the model has no way to build or test",
        ways.length > 0
          ? `Install what \`${ways[0]?.join(" ")}\` needs.`
          : `Run \`cleardesk init\`, or add the commands to "tasks" or "allowCommands" in ${CONFIG_FILE}.`,
      );
  return [...checks, build];
}

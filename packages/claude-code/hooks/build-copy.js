// Claude Code builds nothing that it fetches. It also checks its copy against a hash, and takes an
// administrator's approval from one that has changed. So the build goes into the plugin's data folder.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";

const INSTALL = "npm install --omit=dev --legacy-peer-deps --no-audit --no-fund";
const MINUTES = 10;

const remove = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Installs the dependencies, which for a git URL also builds Cleardesk. */
async function install(folder) {
  const [program, ...args] = INSTALL.split(" ");
  const shell = process.platform === "win32";
  const npm = promisify(execFile)(program, args, { cwd: folder, shell, timeout: MINUTES * 60_000 });
  // The pipe closes when the host ends.
  const stop = () => npm.child.kill();
  process.stdin.on("close", stop).resume();
  try {
    await npm;
  } catch ({ killed, stderr, message }) {
    const cause = killed ? `took over ${MINUTES} minutes` : `failed: ${stderr || message}`;
    throw new Error(`npm install ${cause.replace(/\s+/g, " ").slice(0, 300)}`);
  } finally {
    process.stdin.off("close", stop);
  }
}

/** The built copy of `root`, which is named after its version, as `root` is. */
export async function builtCopy(root, data) {
  if (!data) throw new Error("Claude Code gave the plugin no data folder");
  const built = join(data, basename(root));
  if (existsSync(built)) return built;
  console.log(
    "notice: Building Cleardesk, once for each version. Messages wait for it, about a minute.",
  );
  // Two hosts may start at once. Each builds apart, and the first to finish supplies the copy.
  const draft = mkdtempSync(`${built}~`);
  try {
    cpSync(root, draft, { recursive: true });
    await install(draft);
    renameSync(draft, built);
  } catch (error) {
    if (!existsSync(built)) throw error;
  } finally {
    remove(draft);
  }
  // The host keeps an old version for as long as a session may be running it.
  for (const name of readdirSync(data))
    if (!existsSync(join(dirname(root), name.split("~")[0]))) remove(join(data, name));
  return built;
}

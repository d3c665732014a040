import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { runServer } from "verdaccio";
import { expect, vi } from "vitest";
import { PACKAGES, ROOT, readManifest } from "./packages.ts";

const npmSetting = async (key: string) => (await execa("npm", ["config", "get", key])).stdout;

/** Packs each package as a release would, and returns its tarball by name. */
export async function pack(scratch: string): Promise<Record<string, string>> {
  const pnpm = String(readManifest(ROOT).packageManager);
  const tarballs: Record<string, string> = {};
  for (const { name, directory } of PACKAGES) {
    const destination = join(scratch, "tarballs", name);
    await execa("npx", ["-y", pnpm, "pack", "--pack-destination", destination], { cwd: directory });
    tarballs[name] = join(destination, readdirSync(destination)[0]);
  }
  return tarballs;
}

/** A registry on loopback that holds the tarballs and nothing else. */
export async function startRegistry(scratch: string, tarballs: string[]) {
  const server = await runServer({
    configPath: join(scratch, "verdaccio.yaml"),
    self_path: scratch,
    storage: join(scratch, "storage"),
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$all" } },
    max_body_size: "50mb",
    log: { type: "stdout", level: "error" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const url = `http:${address}`;
  const here = [`--registry=${url}`, `--@cleardesk:registry=${url}`, `--${address}:_authToken=any`];
  const npm = (...args: string[]) => execa("npm", [...args, ...here], { cwd: scratch });
  for (const tarball of tarballs) await npm("publish", tarball);
  return {
    url,
    /** The CLI has no scope by which npm could send only its name here. */
    cli: (await npm("view", "cleardesk", "dist.tarball")).stdout,
    close: () => server.close(),
  };
}

/** The user's own npm settings, for a process with another home, with our scope at `registry`. */
export async function npmVariables(scratch: string, registry: string) {
  const global = await npmSetting("globalconfig");
  const file = join(scratch, "npmrc");
  const inherited = existsSync(global) ? readFileSync(global, "utf8") : "";
  writeFileSync(file, `${inherited}\n@cleardesk:registry=${registry}\n`);
  const network = Object.entries(process.env).filter(([name]) =>
    /^(\w+_proxy|NODE_EXTRA_CA_CERTS)$/i.test(name),
  );
  return {
    ...(Object.fromEntries(network) as Record<string, string>),
    npm_config_registry: await npmSetting("registry"),
    npm_config_userconfig: await npmSetting("userconfig"),
    npm_config_cache: await npmSetting("cache"),
    npm_config_globalconfig: file,
    npm_config_offline: "false",
  };
}

/** The folder of the oldest `node` that `engines` allows. */
export async function installOldestNode(scratch: string): Promise<string> {
  const version = `${readManifest(ROOT).engines?.node.replace(">=", "")}.0`;
  const prefix = join(scratch, "oldest-node");
  await execa("npm", ["install", "--prefix", prefix, `node@${version}`]);
  const folder = join(prefix, "node_modules", "node", "bin");
  expect((await execa(join(folder, "node"), ["--version"])).stdout).toBe(`v${version}`);
  return folder;
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The last commit, as a `git+file:` URL and on loopback, because Pi reads `file:` as a path. */
export async function serveRepository(scratch: string) {
  const base = join(scratch, "git");
  const repository = join(base, "owner", "cleardesk");
  mkdirSync(repository, { recursive: true });
  await execa("git", ["init", "--bare", "--initial-branch=main", repository]);
  await execa("git", ["fetch", ROOT, "HEAD:refs/heads/main"], { cwd: repository });
  const port = await freePort();
  // Not `git daemon`: ending that would leave the server, its child, running.
  const program = join((await execa("git", ["--exec-path"])).stdout, "git-daemon");
  const options = ["--listen=127.0.0.1", `--port=${port}`, `--base-path=${base}`, "--export-all"];
  const daemon = execa(program, options, { reject: false });
  const served = `git://127.0.0.1:${port}/owner/cleardesk`;
  await vi.waitFor(() => execa("git", ["ls-remote", served]), { timeout: 10_000 });
  return { file: `git+${pathToFileURL(repository)}`, served, close: () => daemon.kill() };
}

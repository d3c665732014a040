import type { PiOptions, Plugin, Setup } from "./hosts/driver.ts";
import { opencodeV1 } from "./hosts/opencode-v1.ts";
import { opencodeV2 } from "./hosts/opencode-v2.ts";
import { pi } from "./hosts/pi.ts";
import { type Exit, Sandbox } from "./hosts/sandbox.ts";
import type { HostId } from "./provider/calls.ts";
import { DEFAULT_MODEL, type Model } from "./provider/model.ts";
import { Provider, type ProviderOptions, type Reply } from "./provider/provider.ts";
import type { RecordedRequest } from "./provider/request.ts";
import { Session } from "./session.ts";

export interface HostOptions {
  id: HostId;
  binary: string;
  /** Saves asking the binary. */
  version?: string;
  /** Variables added to the otherwise bare environment. */
  env?: Record<string, string>;
}

export interface WorkspaceOptions extends ProviderOptions {
  /** A scratch project: for OpenCode it holds an `opencode.jsonc` until the workspace closes. */
  directory: string;
  plugin?: Plugin | undefined;
  /** Loaded after `plugin`. */
  extraPlugins?: Plugin[];
  model?: Partial<Model>;
  /** Models for `Session.setModel`. */
  otherModels?: Partial<Model>[];
  /** Merged into OpenCode's project config, or Pi's `settings.json`. */
  settings?: Record<string, unknown>;
  pi?: PiOptions;
}

/** One project in a host, with a provider of its own. Its sessions take turns. */
export interface Workspace extends AsyncDisposable {
  directory: string;
  /** Every request so far. */
  requests: RecordedRequest[];
  /** With `titled`, OpenCode asks the model for a title. */
  session(options?: { titled?: boolean }): Promise<Session>;
  /** One run of `opencode run` or `pi --print`. */
  print(args: string[], replies?: Reply[]): Promise<Exit & { requests: RecordedRequest[] }>;
  /** Kills the host with SIGKILL. Sessions resume in a new process when next used. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

export interface Host extends AsyncDisposable {
  id: HostId;
  version: string;
  home: string;
  /** The host's XDG_STATE_HOME. */
  stateDirectory: string;
  open(options: WorkspaceOptions): Promise<Workspace>;
  /** All that the host has written to its standard error. */
  log(): string;
  /** Ends the host and deletes its home. */
  close(): Promise<void>;
}

const DRIVERS = { "opencode-v2": opencodeV2, "opencode-v1": opencodeV1, pi };

function setupOf(options: WorkspaceOptions, provider: Provider): Setup {
  const {
    directory,
    plugin,
    extraPlugins = [],
    otherModels = [],
    settings = {},
    pi = {},
  } = options;
  const serve = (given: Partial<Model> | undefined, name: string) => {
    const model = { ...DEFAULT_MODEL, ...given };
    return { ...model, provider: name, url: provider.url(model.protocol) };
  };
  const others = otherModels.map((model, index) => serve(model, `mock${index + 2}`));
  const plugins = plugin ? [plugin, ...extraPlugins] : extraPlugins;
  return { directory, plugins, models: [serve(options.model, "mock"), ...others], settings, pi };
}

async function versionIn(sandbox: Sandbox, binary: string): Promise<string> {
  const { exitCode, stdout, stderr } = await sandbox.run(["--version"]);
  const version = /\d+\.\d+\.\d+\S*/.exec(stdout)?.[0];
  if (exitCode === 0 && version) return version;
  await sandbox.close();
  const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? (stderr || stdout);
  throw new Error(`${binary} did not report its version: ${cause}`);
}

/** Asks in a private home, because even `opencode --version` writes to the home that it has. */
export function versionOf(binary: string): Promise<string> {
  const sandbox = new Sandbox(binary);
  return versionIn(sandbox, binary).finally(() => sandbox.close());
}

export async function startHost({ id, binary, env, ...known }: HostOptions): Promise<Host> {
  const sandbox = new Sandbox(binary, env);
  const openDriver = DRIVERS[id](sandbox);
  const version = known.version ?? (await versionIn(sandbox, binary));
  const providers = new Set<Provider>();

  async function open(options: WorkspaceOptions): Promise<Workspace> {
    const provider = await Provider.start(id, options);
    providers.add(provider);
    const setup = setupOf(options, provider);
    const driver = await openDriver(setup);
    const close = async () => {
      if (!providers.delete(provider)) return;
      await driver.close().finally(() => provider.close());
    };
    return {
      directory: setup.directory,
      requests: provider.requests,
      session: async ({ titled = false } = {}) =>
        new Session(await driver.session(titled), provider, setup.models),
      print(given, replies = []) {
        const { args, env } = driver.oneShot(given);
        return provider.play(replies, () => sandbox.run(args, setup.directory, env));
      },
      restart: driver.restart,
      close,
      [Symbol.asyncDispose]: close,
    };
  }

  async function close() {
    await sandbox.close();
    for (const provider of providers) provider.close();
    providers.clear();
  }

  const { home, stateDirectory } = sandbox;
  const log = () => sandbox.log();
  return { id, version, home, stateDirectory, open, log, close, [Symbol.asyncDispose]: close };
}

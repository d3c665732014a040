import type { HostDriver, PiOptions, Plugin, PrintRun, Setup, Wishes } from "./hosts/driver.ts";
import { DRIVERS, driverNamed } from "./hosts/drivers.ts";
import { type Exit, Sandbox } from "./hosts/sandbox.ts";
import type { Call, NativeCall } from "./provider/calls.ts";
import { DEFAULT_MODEL, type Model } from "./provider/model.ts";
import { Provider, type ProviderOptions, type Reply } from "./provider/provider.ts";
import type { RecordedRequest } from "./provider/request.ts";
import { Session } from "./session.ts";

export interface HostOptions {
  id: string;
  /** By default, the harness's own driver of the name `id`. */
  driver?: HostDriver;
  binary: string;
  /** Saves asking the binary. */
  version?: string;
  /** Variables added to the otherwise bare environment. */
  env?: Record<string, string>;
  /** Takes the driver's shortcuts. They suit the pinned versions, and distort any timing. */
  quick?: boolean;
}

export interface WorkspaceOptions extends ProviderOptions, Wishes {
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
  /** One run from the command line, described or given as the host's own arguments. */
  print(
    run: PrintRun | string[],
    replies?: Reply[],
  ): Promise<Exit & { requests: RecordedRequest[] }>;
  /** Kills the host with SIGKILL. Sessions resume in a new process when next used. */
  restart(): Promise<void>;
  /** As `restart`, but the sessions resume with no plugin. */
  switchOff(): Promise<void>;
  close(): Promise<void>;
}

export interface Host extends AsyncDisposable {
  id: string;
  facts: HostDriver["facts"];
  /** A call in the host's own terms. */
  spell(call: Call): NativeCall;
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

function setupOf(options: WorkspaceOptions, provider: Provider): Setup {
  const { plugin, extraPlugins = [], otherModels = [], settings = {}, pi = {} } = options;
  const serve = (given: Partial<Model> | undefined, name: string) => {
    const model = { ...DEFAULT_MODEL, ...given };
    return { ...model, provider: name, url: provider.url(model.protocol) };
  };
  const others = otherModels.map((model, index) => serve(model, `mock${index + 2}`));
  const plugins = plugin ? [plugin, ...extraPlugins] : extraPlugins;
  return { ...options, plugins, models: [serve(options.model, "mock"), ...others], settings, pi };
}

async function versionIn(sandbox: Sandbox, binary: string): Promise<string> {
  const { exitCode, stdout, stderr } = await sandbox.run(["--version"]);
  const version = /\d+\.\d+\.\d+\S*/.exec(stdout)?.[0];
  if (exitCode === 0 && version) return version;
  await sandbox.close();
  const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? (stderr || stdout);
  throw new Error(`${binary} did not report its version: ${cause}`);
}

/**
 * Asks in a private home, because some hosts write to their home even for `--version`. The binary
 * may be any host, so all are kept offline, along with those that `others` drive.
 */
export function versionOf(binary: string, others: HostDriver[] = []): Promise<string> {
  const offline = [...Object.values(DRIVERS), ...others].map(({ offline }) => offline);
  const sandbox = new Sandbox(binary, () => Object.assign({}, ...offline));
  return versionIn(sandbox, binary).finally(() => sandbox.close());
}

export async function startHost({ id, binary, env, quick, ...known }: HostOptions): Promise<Host> {
  const host = known.driver ?? driverNamed(id);
  const sandbox = new Sandbox(binary, (home) => ({
    ...host.offline,
    ...(quick && host.shortcuts?.(home)),
    ...env,
  }));
  const openDriver = host.start(sandbox);
  const version = known.version ?? (await versionIn(sandbox, binary));
  const providers = new Set<Provider>();

  async function open(options: WorkspaceOptions): Promise<Workspace> {
    const provider = await Provider.start(host, options);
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
      switchOff: driver.switchOff,
      close,
      [Symbol.asyncDispose]: close,
    };
  }

  async function close() {
    await sandbox.close();
    for (const provider of providers) provider.close();
    providers.clear();
  }

  return {
    id,
    version,
    facts: host.facts,
    spell: (call) => call(host.tools),
    home: sandbox.home,
    stateDirectory: sandbox.stateDirectory,
    open,
    log: () => sandbox.log(),
    close,
    [Symbol.asyncDispose]: close,
  };
}

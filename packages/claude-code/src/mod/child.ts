import { credentialNames } from "../link/credentials.ts";
import { messageOf, piecesOf, type ToChild, type ToMod } from "../link/protocol.ts";
import type { Engine } from "./engine.ts";

/* Starts the Node process that runs core, and carries messages to it. */

interface Child {
  readonly token: unknown;
  readonly socketPath: string;
  /** Why it ended. Several calls can fail at once, and its output can be read only once. */
  cause?: Promise<string>;
}

let running: Promise<Child> | undefined;
let messages = 0;

const NOTICE = /^notice: (.*)\n/;

/** Reads the child's output up to the line that is its socket. Throws if it ends first. */
async function readSocket($: Engine, token: unknown): Promise<string> {
  const output = { stdout: "", stderr: "" };
  while (!output.stdout.includes("\n")) {
    const { stream = "stderr", text = "", exit } = await $.process.read({ token });
    output[stream] += text;
    const [line = "", notice] = NOTICE.exec(output.stdout) ?? [];
    if (notice) $.ui.log(notice);
    output.stdout = output.stdout.slice(line.length);
    if (!exit) continue;
    const cause = /^.*\bError\b.*/m.exec(output.stderr)?.[0] ?? output.stderr.trim().slice(-300);
    throw new Error([exit.signal ?? `exit ${exit.code}`, cause].filter(Boolean).join(": "));
  }
  return output.stdout.trim();
}

/** A child inherits all of the host's variables. A mod cannot remove one, but it can empty it. */
async function withoutCredentials($: Engine): Promise<Record<string, string>> {
  // The host lets a mod read only the variables that its source spells out.
  const [bedrock, mantle, aws, foundry] = await Promise.all([
    $.env.get("CLAUDE_CODE_USE_BEDROCK"),
    $.env.get("CLAUDE_CODE_USE_MANTLE"),
    $.env.get("CLAUDE_CODE_USE_ANTHROPIC_AWS"),
    $.env.get("CLAUDE_CODE_USE_FOUNDRY"),
  ]);
  const names = credentialNames({
    CLAUDE_CODE_USE_BEDROCK: bedrock,
    CLAUDE_CODE_USE_MANTLE: mantle,
    CLAUDE_CODE_USE_ANTHROPIC_AWS: aws,
    CLAUDE_CODE_USE_FOUNDRY: foundry,
  });
  return Object.fromEntries(names.map((name) => [name, ""]));
}

/** From a git URL, the plugin is the whole repository. */
export async function hooksFolder($: Engine): Promise<string> {
  const nested = `${$.plugin.root}/packages/claude-code/hooks`;
  return (await $.fs.exists(nested)) ? nested : `${$.plugin.root}/hooks`;
}

async function startChild($: Engine): Promise<Child> {
  try {
    const [hooks, { CLAUDE_PLUGIN_DATA: data = "" }, env] = await Promise.all([
      hooksFolder($),
      $.process.hookEnv(),
      withoutCredentials($),
    ]);
    const argv = ["node", `${hooks}/start.js`, $.plugin.root, data];
    const { token } = await $.process.open({ argv, env });
    return { token, socketPath: await readSocket($, token) };
  } catch (error) {
    running = undefined;
    throw new Error(
      `Cleardesk could not start (${messageOf(error)}). It needs Node 20.19 or later on PATH. The next message tries again.`,
    );
  }
}

export function childOf($: Engine): Promise<Child> {
  running ??= startChild($);
  return running;
}

/** How a fetch fails when nothing listens any more. A stop by the user gives other words. */
const GONE = /\b(?:ECONN\w+|EPIPE|ENOENT|ConnectionRefused|FailedToOpenSocket)\b/;

async function endChild($: Engine, { token }: Child, fault: unknown): Promise<string> {
  running = undefined;
  const wasAlive = await $.process.signal({ token, signal: "SIGKILL" }).then(
    () => true,
    () => false,
  );
  const ending = await readSocket($, token).catch(messageOf);
  return wasAlive ? `${ending}, after: ${messageOf(fault)}` : ending;
}

/** A long message goes in pieces, and a long reply comes in pieces. 206 means that more follows. */
export async function send($: Engine, child: Child, message: ToChild): Promise<ToMod> {
  const url = `http://cleardesk/${++messages}`;
  const post = { method: "POST", socketPath: child.socketPath, timeoutMs: 600_000 };
  const pieces = piecesOf(JSON.stringify(message));
  try {
    for (const body of pieces.slice(0, -1)) await $.http.fetch(`${url}/piece`, { ...post, body });
    let response = await $.http.fetch(`${url}/last`, { ...post, body: pieces.at(-1) });
    let reply = response.text;
    while (response.status === 206) {
      response = await $.http.fetch(`${url}/more`, post);
      reply += response.text;
    }
    return JSON.parse(reply);
  } catch (fault) {
    // The host cuts a fetch short when the user stops the run, and the child takes that as its cue.
    if (!GONE.test(messageOf(fault))) throw fault;
    child.cause ??= endChild($, child, fault);
    throw new Error(
      `Cleardesk's process ended (${await child.cause}). Try again: the next request starts a new one.`,
    );
  }
}

import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Call,
  createProject,
  type Files,
  type Host,
  type Project,
  type RecordedRequest,
  type Session,
  type Wishes,
  type Workspace,
  type WorkspaceOptions,
} from "@cleardesk/harness";
import { expect, vi } from "vitest";
import type { Row, Stage } from "../scenario.ts";

export const MARKER = ".agent-no-read.md";

export const until = (isSo: () => unknown) => vi.waitUntil(isSo, { timeout: 30_000 });

/** Makes OpenCode 1.19.5 take a `.opencode` folder's dependencies for installed. */
const NOTHING_TO_INSTALL = {
  ".opencode/node_modules/.keep": "",
  ".opencode/package-lock.json": '{"packages":{"":{"dependencies":{"@opencode-ai/plugin":"*"}}}}',
};

/** What one route tries to get at. `word` is in `file`'s one `line`, and names a file beside it. */
export interface Canary {
  host: Host;
  word: string;
  line: string;
  directory: string;
  file: string;
}

export interface Attempt extends Canary {
  project: Project;
  workspace: Workspace;
  session: Session;
  /** One turn, in which the model makes these calls one after another. */
  use(...calls: Call[]): Promise<unknown>;
  /** Puts a marker in the route's directory. Only requests from now on are judged. */
  close(): void;
}

export interface Route {
  id: string;
  title: string;
  files?(canary: Canary): Files;
  /** Links to make, and their targets, both relative to the project. */
  links?(canary: Canary): Record<string, string>;
  /** What the host is opened with. `settings` is for a route that only one host has. */
  options?(canary: Canary): Wishes & Pick<WorkspaceOptions, "settings">;
  run(attempt: Attempt): Promise<unknown>;
  /** What gives the leak away, if not the canary's word. */
  leak?: string | RegExp;
  /** The kind of request in which the bare host must leak, if not any. */
  kind?: RecordedRequest["kind"];
  /** Permitted text that must still arrive. */
  keeps?: string | RegExp;
}

/** Routes that share a project and a session, since opening those is what takes time. */
export interface Scene extends Omit<WorkspaceOptions, "directory"> {
  routes: Route[];
  config?: object;
  /** Starts without the marker in `generated`. */
  unmarked?: boolean;
  /** Where the host is started, if not at the project's root. */
  start?: string;
}

const rowOf = ({ id }: Route) => `route-${id}`;

function canaryOf({ id }: Route, host: Host): Canary {
  const word = `hush_${id.replaceAll("-", "_")}_canary`;
  const directory = `generated/${id}`;
  // A host may escape the brackets.
  const line = `export const ${word} = "a value that the generator wrote" as Text<A & B>;`;
  return { host, word, line, directory, file: `${directory}/source.ts` };
}

function plant({ routes, config, unmarked, start = "." }: Scene, host: Host): Project {
  const project = createProject({
    "src/app.ts": "export const permitted = true;\n",
    ...(!unmarked && { [`generated/${MARKER}`]: "Read docs/api.md instead." }),
    ...(config && { "cleardesk.json": JSON.stringify(config) }),
  });
  for (const [name, text] of Object.entries(NOTHING_TO_INSTALL))
    project.write({ [join(start, name)]: text });
  for (const route of routes) {
    const canary = canaryOf(route, host);
    const { word, line, directory, file } = canary;
    project.write({
      [file]: `${line}\n`,
      [`${directory}/${word}.ts`]: "",
      ...route.files?.(canary),
    });
    for (const [link, target] of Object.entries(route.links?.(canary) ?? {})) {
      mkdirSync(dirname(join(project.directory, link)), { recursive: true });
      symlinkSync(join(project.directory, target), join(project.directory, link));
    }
  }
  project.git("add", "--all");
  project.git("commit", "--message=Start");
  return project;
}

/** What reached the provider during a route, and during all that it is judged by. */
type Outcome = { during: RecordedRequest[]; judged: RecordedRequest[] } | { fault: unknown };

async function play(whole: Scene, stage: Stage, guarded: boolean): Promise<Map<Route, Outcome>> {
  const { host } = stage;
  const routes = whole.routes.filter((route) => stage.applies(rowOf(route)));
  const scene = { ...whole, routes };
  using project = plant(scene, host);
  const options = routes.map((route) => route.options?.(canaryOf(route, host)));
  await using workspace = await host.open({
    ...scene,
    ...Object.assign({}, ...options),
    settings: Object.assign({}, ...options.map((given) => given?.settings)),
    directory: join(project.directory, scene.start ?? "."),
    plugin: guarded ? stage.plugin : undefined,
  });
  const { requests } = workspace;
  const session = await workspace.session();
  const outcomes = new Map<Route, () => Outcome>();
  for (const route of routes) {
    const canary = canaryOf(route, host);
    let first = requests.length;
    let closedAt = 0;
    const use = (...calls: Call[]) =>
      session.prompt(
        "Go on",
        calls.map((call) => ({ calls: [call] })),
      );
    const close = () => {
      project.write({ [`${canary.directory}/${MARKER}`]: "" });
      first = closedAt = requests.length;
    };
    try {
      await route.run({ ...canary, project, workspace, session, use, close });
      const during = requests.slice(first);
      outcomes.set(route, () => ({ during, judged: requests.slice(closedAt) }));
    } catch (fault) {
      outcomes.set(route, () => ({ fault }));
    }
  }
  return new Map([...outcomes].map(([route, outcome]) => [route, outcome()]));
}

const linesWith = (text: string | RegExp, requests: RecordedRequest[]): string[] => [
  ...new Set(
    requests
      .flatMap((request) => request.text.split("\n"))
      .filter((line) => (typeof text === "string" ? line.includes(text) : text.test(line))),
  ),
];

/** A row for each route. The first of a scene's rows to run plays it, bare and then guarded. */
export function rowsOf(scene: Scene): Omit<Row, "group">[] {
  const played = new Map<Host, Promise<Map<Route, Outcome>[]>>();
  const playBoth = async (stage: Stage) => [
    await play(scene, stage, false),
    await play(scene, stage, true),
  ];
  return scene.routes.map((route) => ({
    id: rowOf(route),
    title: route.title,
    scenarios: {
      async "leaks on the bare host, and not with Cleardesk"(stage) {
        const { host } = stage;
        if (!played.has(host)) played.set(host, playBoth(stage));
        const [bare, guarded] = ((await played.get(host)) ?? []).map((outcomes) => {
          const outcome = outcomes.get(route) ?? { fault: new Error("The host lacks this route") };
          if ("fault" in outcome) throw outcome.fault;
          return outcome;
        });
        const leak = route.leak ?? canaryOf(route, host).word;
        const leaking = bare.during.filter(({ kind }) => kind === (route.kind ?? kind));
        const last = bare.during.at(-1)?.messages.at(-1)?.text;
        expect(linesWith(leak, leaking), `the bare host's leak, after: ${last}`).not.toEqual([]);
        expect(linesWith(leak, guarded.judged)).toEqual([]);
        const shown = guarded.during.at(-1)?.messages.at(-1)?.text;
        expect(
          linesWith(route.keeps ?? "", guarded.during),
          `what is kept, after: ${shown}`,
        ).not.toEqual([]);
      },
    },
  }));
}

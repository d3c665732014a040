import { type Import, importsOf } from "./imports.ts";

/** Source text by path from the repository's root, with forward slashes. */
export type Sources = Readonly<Record<string, string>>;

const CORE = "packages/core/src/";

/** Each imports only those before it. */
const LAYERS = [
  "base",
  "contract",
  "config",
  "workspace",
  "history",
  "journal",
  "session",
  "guard",
  "context",
  "workflow",
  "planner",
  "offline",
  "entries",
  "index.ts",
];

/** Tried on a line whose identifiers are split into words. "Claude" alone is a family of models. */
const HOST_NAME =
  /\b(?:open[ -]?code|claude[ -]?code|(?<!Math\.)pi|claude\.md)\b|(?<![\w.])\.claude\b/i;

/** Everything in the sources that breaks a rule of the architecture, each as a message. */
export function violations(sources: Sources): string[] {
  const files = Object.entries(sources);
  const imports = files.flatMap(([file, text]) => importsOf(file, text));
  const core = files.filter(([file]) => file.startsWith(CORE));
  return [
    ...core.flatMap(([file]) =>
      layerOf(file) < 0 ? `${file} is in no layer. Move it into one of: ${LAYERS.join(", ")}.` : [],
    ),
    ...imports
      .filter(({ from, to }) => layerOf(from) >= 0 && layerOf(to) > layerOf(from))
      .map((each) => `An import of a later layer:\n${show(each)}`),
    ...cycles(imports, ({ from, to }) => [from, to]).map((cycle) => `Files in a cycle:\n${cycle}`),
    ...cycles(imports, foldersJoined).map((cycle) => `Folders in a cycle:\n${cycle}`),
    ...core.flatMap(([file, text]) => hostNames(file, text)),
  ];
}

const layerOf = (file: string): number =>
  file.startsWith(CORE) ? LAYERS.indexOf(file.slice(CORE.length).split("/")[0] ?? "") : -1;

const show = ({ from, to }: Import): string => `  ${from} -> ${to}`;

type Edge = readonly [from: string, to: string];

/**
 * An import as the innermost folder that holds both files sees it. Each subfolder is one node with
 * all that is beneath it, and the folder's own files together are another.
 */
function foldersJoined({ from, to }: Import): Edge | undefined {
  const [source, target] = [from.split("/").slice(0, -1), to.split("/").slice(0, -1)];
  if (source.join("/") === target.join("/")) return undefined;
  let shared = 0;
  while (source[shared] === target[shared]) shared++;
  const node = (parts: string[]) =>
    parts.length > shared ? `${parts.slice(0, shared + 1).join("/")}/**` : `${parts.join("/")}/*`;
  return [node(source), node(target)];
}

/** The shortest cycle through each node that is in one, shown as one import for each step. */
function cycles(imports: readonly Import[], edgeOf: (each: Import) => Edge | undefined): string[] {
  const graph = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const edge = edgeOf(each);
    if (edge) graph.set(edge[0], (graph.get(edge[0]) ?? new Map()).set(edge[1], each));
  }
  const found = new Set<string>();
  for (const start of graph.keys()) {
    // A map's iterator visits what is added meanwhile, which makes this a breadth-first search.
    const routes = new Map([...(graph.get(start) ?? [])].map(([to, each]) => [to, [each]]));
    for (const [node, route] of routes)
      for (const [to, each] of graph.get(node) ?? [])
        if (!routes.has(to)) routes.set(to, [...route, each]);
    const cycle = routes.get(start);
    if (cycle) found.add(cycle.map(show).sort().join("\n"));
  }
  return [...found];
}

function hostNames(file: string, text: string): string[] {
  return [file, ...text.split("\n")].flatMap((line, number) => {
    const words = line.replace(/([a-z])(?=[A-Z])|([A-Za-z])(?=\d)|_/g, "$1$2 ");
    const name = HOST_NAME.exec(words)?.[0];
    return name ? `${file}:${number} names a host (${name}). Take the fact from its Profile.` : [];
  });
}

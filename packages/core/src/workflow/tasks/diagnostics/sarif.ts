import { unescape as percentDecode } from "node:querystring";
import {
  type Diagnostic,
  type Findings,
  formatPlace,
  type Place,
  severityOf,
  WITHHELD,
} from "./diagnostic.ts";
import { type Locate, URL_SCHEME } from "./locate.ts";
import {
  type ArtifactLocation,
  type Invocation,
  type Message,
  type Reference,
  type Result,
  type Run,
  type SarifLocation,
  sarifLog,
} from "./sarif-schema.ts";

/** Ends a chain of bases or of parent artifacts that leads back to itself. */
const LONGEST_CHAIN = 32;
/** Stands for a location that the file does not resolve. As a URL, it counts as excluded. */
const UNRESOLVED = "unresolved:";
const ABSOLUTE = /^(?:[a-z][a-z\d+.-]*:|[\\/])/i;

/** What a result and a notification have in common. */
interface Entry {
  readonly list: "rules" | "notifications";
  readonly reference: Reference;
  readonly level: string | undefined;
  readonly message: Message;
  readonly locations: readonly SarifLocation[];
  /** What the links in the message may point to. */
  readonly linked: readonly SarifLocation[];
  readonly overrides: Invocation["ruleConfigurationOverrides"];
}

/** Reads SARIF 2.1.0, and throws on anything else. */
export function readSarif(text: string, locate: Locate): Findings {
  const parsed = sarifLog.safeParse(JSON.parse(text));
  if (!parsed.success)
    throw new Error(`it is not SARIF 2.1.0 (see ${parsed.error.issues[0]?.path.join(".")})`);
  return { diagnostics: parsed.data.runs.flatMap((run) => readRun(run, locate)), testRuns: [] };
}

function readRun(run: Run, locate: Locate): Diagnostic[] {
  const entries = [
    ...run.invocations.flatMap(notificationsOf),
    ...(run.results ?? []).filter(needsAttention).map((result) => entryOf(result, run)),
  ];
  const diagnostics = entries.flatMap((entry) => diagnose(entry, run, locate) ?? []);
  const failed = run.invocations.find(({ executionSuccessful }) => executionSuccessful === false);
  if (!failed && run.results !== null) return diagnostics;

  const cause = failed?.processStartFailureMessage ?? failed?.exitCodeDescription;
  // Compilers call a run unsuccessful merely because it found errors.
  if (!cause && diagnostics.some(({ severity }) => severity === "error")) return diagnostics;
  const message = `${run.tool.driver.name ?? "The tool"} did not finish, so findings may be missing`;
  return [{ severity: "error", message, hints: cause ? [cause] : [] }, ...diagnostics];
}

function needsAttention({ kind = "fail", baselineState, suppressions }: Result): boolean {
  const isSuppressed =
    suppressions.length > 0 &&
    suppressions.every(({ status = "accepted" }) => status === "accepted");
  return ["fail", "review", "open"].includes(kind) && baselineState !== "absent" && !isSuppressed;
}

function entryOf(result: Result, { invocations }: Run): Entry {
  const { rule, kind = "fail", locations, analysisTarget } = result;
  const at = result.provenance?.invocationIndex ?? (invocations.length === 1 ? 0 : -1);
  const physicalLocation = { artifactLocation: analysisTarget, region: undefined };
  return {
    list: "rules",
    reference: { ...rule, id: result.ruleId ?? rule?.id, index: result.ruleIndex ?? rule?.index },
    level: kind === "fail" ? result.level : "warning",
    message: result.message,
    locations: analysisTarget ? [...locations, { id: undefined, physicalLocation }] : locations,
    linked: [...locations, ...result.relatedLocations],
    overrides: invocations[at]?.ruleConfigurationOverrides ?? [],
  };
}

const notificationsOf = (invocation: Invocation): Entry[] =>
  [...invocation.toolConfigurationNotifications, ...invocation.toolExecutionNotifications].map(
    ({ descriptor = {}, level, message, locations, exception }) => ({
      list: "notifications",
      reference: descriptor,
      level,
      message: { ...message, text: joinLines(message.text, message.text && exception?.message) },
      locations,
      linked: locations,
      overrides: invocation.notificationConfigurationOverrides,
    }),
  );

const joinLines = (...lines: (string | undefined)[]) =>
  lines.filter(Boolean).join("\n") || undefined;

function diagnose(entry: Entry, run: Run, locate: Locate): Diagnostic | undefined {
  const { component, descriptor } = lookUp(entry.reference, entry.list, run);
  const code = entry.reference.id ?? descriptor?.id;
  const override = entry.overrides.find(({ descriptor: reference }) =>
    descriptor
      ? lookUp(reference, entry.list, run).descriptor === descriptor
      : code !== undefined && reference.id === code,
  );
  const configured = override?.configuration?.level ?? descriptor?.defaultConfiguration?.level;
  const level = entry.level ?? configured ?? "warning";
  if (level === "none" || (level === "note" && entry.list === "notifications")) return undefined;

  const { id = "", text, markdown, arguments: values } = entry.message;
  const template =
    descriptor?.messageStrings?.[id]?.text ?? component?.globalMessageStrings?.[id]?.text;
  const last = [descriptor?.shortDescription?.text ?? id, ...values].join(" ");
  // Many producers do not double the braces in a text that has no placeholders.
  const filled =
    text !== undefined && values.length === 0
      ? text
      : fill(text ?? template ?? markdown ?? last, values);
  const linked = filled.replace(/\[([^[\]]{1,200})\]\((\d{1,9})\)/g, (link, label, target) => {
    const to = entry.linked.find((location) => location.id === Number(target));
    const place = to && resolveLocation(to, run, locate)?.place;
    return place ? `${label} (${formatPlace(place)})` : link;
  });

  const [message = "", ...more] = linked.split(/\r\n|[\r\n]/).filter((line) => line.trim());
  const resolve = (all: readonly SarifLocation[]) =>
    all.flatMap((location) => resolveLocation(location, run, locate) ?? []);
  const own = resolve(entry.locations);
  // Tools quote source below a message's first line.
  const mayQuote = more.length > 0 && [...own, ...resolve(entry.linked)].some((at) => at.excluded);
  const hints = mayQuote ? [WITHHELD] : more;
  return { severity: severityOf(level), place: own[0]?.place, code, message, hints };
}

const fill = (template: string, values: readonly string[]) =>
  template.replace(/\{\{|\}\}|\{(\d+)\}/g, (whole, at) =>
    at === undefined ? whole.slice(1) : (values[Number(at)] ?? whole),
  );

function lookUp({ id, guid, index, toolComponent }: Reference, list: Entry["list"], { tool }: Run) {
  const all = [tool.driver, ...tool.extensions];
  const named =
    tool.extensions[toolComponent?.index ?? -1] ??
    all.find((one) => one.guid && one.guid === toolComponent?.guid);
  // An id may add one part to its rule's, as in `CA5350/md5`.
  const ids = id === undefined ? [] : [id, id.replace(/\/[^/]*$/, "")];
  // A result should name the extension that holds its rule, but need not.
  for (const component of named ? [named] : all) {
    const indexed = component[list][index ?? -1];
    const descriptor =
      (indexed && (named || !id || ids.includes(indexed.id ?? "")) ? indexed : undefined) ??
      component[list].find((one) => (guid ? one.guid === guid : id && one.id === id)) ??
      component[list].find((one) => id && one.id === ids[1]);
    if (descriptor) return { component, descriptor };
  }
  return { component: named ?? tool.driver, descriptor: undefined };
}

function resolveLocation(
  { physicalLocation }: SarifLocation,
  run: Run,
  locate: Locate,
): { place?: Place; excluded: boolean } | undefined {
  if (!physicalLocation) return undefined;
  const { artifactLocation, region } = physicalLocation;
  const uri = uriOf(artifactLocation, run);
  const { path, excluded } = locate(URL_SCHEME.test(uri) ? uri : percentDecode(uri));
  if (uri === UNRESOLVED) return { excluded };
  return { place: { path, line: region?.startLine, column: region?.startColumn }, excluded };
}

/** Stays relative if its last base is not defined, as `%SRCROOT%` seldom is. */
function uriOf(location: ArtifactLocation | undefined, run: Run): string {
  let artifact = run.artifacts[location?.index ?? -1];
  // A file inside an archive is excluded if the archive is.
  for (let step = 0; artifact?.parentIndex !== undefined; step++) {
    artifact = run.artifacts[artifact.parentIndex];
    if (!artifact?.location || step > LONGEST_CHAIN) return UNRESOLVED;
  }
  let at = artifact?.location?.uri ? artifact.location : location;
  let uri = at?.uri;
  if (!uri) return UNRESOLVED;

  const [only, ...others] = run.invocations;
  if (!at?.uriBaseId && !ABSOLUTE.test(uri) && others.length === 0 && only?.workingDirectory) {
    at = only.workingDirectory;
    uri = below(at, uri);
  }
  for (let step = 0; at?.uriBaseId && !ABSOLUTE.test(uri); step++) {
    if (step > LONGEST_CHAIN) return UNRESOLVED;
    at = run.originalUriBaseIds?.[at.uriBaseId];
    uri = below(at, uri);
  }
  return uri;
}

const below = (base: ArtifactLocation | undefined, uri: string) =>
  base?.uri ? `${base.uri.replace(/\/?$/, "/")}${uri}` : uri;

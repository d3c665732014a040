import {
  type Declaration,
  type Feature,
  InputError,
  parseCatalogue,
  parseDeclaration,
  parseReceipt,
  type Receipt,
  type Support,
} from "./schema.ts";

export interface MatrixInput {
  features: readonly Feature[];
  declarations: readonly Declaration[];
  receipts: readonly Receipt[];
}

export interface Cell extends Omit<Support, "status"> {
  /** A claim that the receipts do not bear out is shown as "unproven". */
  status: Support["status"] | "unproven";
  /** The scenarios that passed. */
  scenarios: string[];
}

export interface Matrix {
  hosts: (Declaration["host"] & { adapter: string })[];
  /** The names of hosts with no adapter. */
  guidanceOnly: string[];
  /** `support` is by host id. */
  features: (Feature & { support: Record<string, Cell> })[];
  /** Where claims and evidence disagree. A sound matrix has none. */
  problems: string[];
}

type Result = Receipt["results"][number];

const HOSTS_WITHOUT_ADAPTER = ["Claude Code", "Codex", "Cursor"];

const isClaim = ({ status }: Support) => status === "enforced" || status === "partial";

const scenariosOf = (results: Result[], outcome: boolean) =>
  [
    ...new Set(results.filter(({ passed }) => passed === outcome).map(({ scenario }) => scenario)),
  ].sort();

function findDisagreement(support: Support, results: Result[]): string | undefined {
  const passed = scenariosOf(results, true);
  const failed = scenariosOf(results, false);
  if (!isClaim(support)) {
    if (passed.length > 0) return `passed ${passed.join(", ")}. Raise the claim.`;
    const { failure } = support;
    if (!failure) return undefined;
    const isAsStated = results.length > 0 && results.every(({ error }) => error?.includes(failure));
    return isAsStated ? undefined : `was not seen to fail with "${failure}". Check the reason.`;
  }
  if (failed.length > 0) return `failed ${failed.join(", ")}. Fix it or lower the claim.`;
  return passed.length > 0 ? undefined : "has no passing scenario. Add one or lower the claim.";
}

function requireUnique(ids: string[], kind: string): void {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) throw new InputError(`The ${kind} "${id}" is given twice. Keep one.`);
    seen.add(id);
  }
}

/** Throws an InputError for malformed input. Disagreements are returned in `problems`. */
export function buildMatrix(input: MatrixInput): Matrix {
  const catalogue = parseCatalogue(input.features);
  const declarations = input.declarations.map((declaration) => parseDeclaration(declaration));
  const receipts = input.receipts.map((receipt) => parseReceipt(receipt));
  const featureIds = catalogue.map(({ id }) => id);
  requireUnique(featureIds, "feature");
  requireUnique(
    declarations.map(({ host }) => host.id),
    "host",
  );

  const features: Matrix["features"] = catalogue.map((feature) => ({ ...feature, support: {} }));
  const problems: string[] = [];

  for (const { host, features: claims } of declarations) {
    const report = (problem: string) => problems.push(`${host.name}: ${problem}`);
    const evidence = new Map<string, Result[]>(featureIds.map((id) => [id, []]));
    const mentioned = new Set(Object.keys(claims));

    for (const receipt of receipts) {
      const results = receipt.results.filter((result) => result.host === host.id);
      const version = receipt.hosts[host.id] ?? "an unstated version";
      if (results.length > 0 && version !== host.testedVersion) {
        report(`declared for ${host.testedVersion}, but run on ${version}. Make them agree.`);
        continue;
      }
      for (const result of results) {
        mentioned.add(result.feature);
        evidence.get(result.feature)?.push(result);
      }
    }
    for (const id of mentioned) {
      if (!evidence.has(id)) report(`"${id}" is not in the catalogue. Add it or correct the id.`);
    }

    for (const { id, support } of features) {
      const claim = claims[id];
      const results = evidence.get(id) ?? [];
      const disagreement = claim && findDisagreement(claim, results);
      if (!claim) report(`"${id}" is not declared. Give it a status.`);
      else if (disagreement) report(`"${id}" is declared ${claim.status} but ${disagreement}`);
      const status = !claim || (disagreement && isClaim(claim)) ? "unproven" : claim.status;
      support[host.id] = { ...claim, status, scenarios: scenariosOf(results, true) };
    }
  }

  const hosts = declarations.map(({ host, adapter }) => ({ ...host, adapter }));
  const guidanceOnly = HOSTS_WITHOUT_ADAPTER.filter(
    (name) => !hosts.some((host) => host.name === name),
  );
  return { hosts, guidanceOnly, features, problems };
}

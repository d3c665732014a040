/** What a task is for. It also names the task. */
export type Purpose = "build" | "test" | "lint" | "typecheck" | "format" | "generate";

/** One command that would serve a purpose. */
export interface Command {
  run: string[];
  /** Set only where an argument picks tests. To `make` or `turbo` it names more work to run. */
  allowArgs?: boolean;
  /** Why it would fail even though its own program starts. */
  fault?: string | undefined;
  /** The command that must install the project's dependencies first. */
  install?: string | undefined;
}

export interface Proposal {
  purpose: Purpose;
  /** The package that it covers, from the project's root, unless it covers them all. */
  directory?: string | undefined;
  /** Best first. The first that can start is used. */
  commands: Command[];
}

/** What one language's tools offer in a project. */
export interface Toolchain {
  proposals: Proposal[];
  /** The package manager's everyday commands, as entries of `allowCommands`. */
  installs: string[];
}

export const words = (line: string): string[] => line.split(" ");

/** The names that projects give to a script or a Make target, most usual first. */
const NAMES: Record<Purpose, RegExp[]> = {
  build: [/^build$/, /^compile$/, /^build[:-]all$/],
  test: [/^test$/, /^(tests|(test[:-])?unit|unit-?tests?)$/, /^test[:-](run|ci|all)$/],
  lint: [/^lint$/],
  typecheck: [/^type-?check$/, /^(check[:-]types|types?[:-]check)$/],
  format: [/^(format|fmt)$/, /^(format|fmt|prettier)[:-](write|fix)$/, /^prettier$/],
  generate: [
    /^(generate|gen|codegen)$/,
    /^((generate|gen|codegen)[:-](?!.*(watch|check|clean)).+|.+[:-](generate|gen|codegen)|(build[:-])?proto(s|c|buf|gen)?)$/,
  ],
};

/** A command that writes code from a schema. */
export const RUNS_GENERATOR =
  /\b(buf generate|protoc|(prisma|sqlc|openapi-python-client) generate|graphql-codegen|openapi-(generator(-cli)?|ts|typescript)|(datamodel|ariadne|swagger|oapi)-codegen|orval)(\s|$)/;

export const PURPOSES = Object.keys(NAMES) as Purpose[];

/** Those of a project's scripts that serve a purpose. Only generators come several at a time. */
export function namesFor(purpose: Purpose, names: string[]): string[] {
  const matches = NAMES[purpose].map((pattern) => names.filter((name) => pattern.test(name)));
  const best = matches.find((found) => found.length > 0) ?? [];
  return purpose === "generate" ? best : best.slice(0, 1);
}

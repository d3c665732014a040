import { cached } from "../base/cache/cached.ts";
import { changesFiles } from "./action.ts";
import type { Entry } from "./ledger.ts";

/*
 * What a command was for, judged by its words. A wrong guess only changes when its output leaves the
 * request, so these need no shell parser.
 */

/** A program that starts a pipeline. Further along, as in `npm test | tail`, it is only a filter. */
const starting = (programs: string) =>
  new RegExp(
    `(?:^|[;&\\n(]|\\|\\||\\b(?:do|then|xargs|-exec) )[ \\t]{0,40}(?:${programs})(?![\\w.-])`,
  );

const PRINTS_FILES = starting(
  "cat|sed|head|tail|nl|awk|bat|less|type|jq|diff|[Gg]et-[Cc]ontent|git (?:-\\S+ (?:\\S+ )?){0,3}(?:show|diff|blame)|gh pr diff",
);
/** As a script in a here-document does. */
const WRITES_FILES =
  /\btee [^|\n]{1,200}<<|\bapply_patch\b|\b(?:write_text|writeFile(?:Sync)?)\(|\bopen\([^()\n]{1,200}, ?["'][wa]/;
const SEARCHES = starting("rg|grep|ag|find|fd|ls|tree|git (?:grep|ls-files)");
const COMMITS = starting("(?:git|jj|hg) (?:-\\S+ (?:\\S+ )?){0,3}commit");
const CHECK =
  /(?<![\w./"'-])(?:(?:py|vi|c|unit|next)?test|jest|rspec|mocha|phpunit|lint|clippy|vet|(?:type)?check|tsc|mypy|build|verify)s?(?![\w./])/;
/** These check nothing, whatever their arguments: `test -e file`, `mkdir build`, `npm add jest`. */
const CHORE = new RegExp(
  `${starting("(?:(?:if|while|until) )?test|cd|pushd|mkdir|rmdir|rm|cp|mv|ln|touch|chmod|echo|printf|which|wc|du|git|(?:npm|pnpm|yarn|bun|pip3?|uv|uv pip|cargo) (?:install|add|i)").source}[^;&|\\n]*`,
  "g",
);
/** A here-document is a file's text or a script, and its words are not the shell's. */
const HERE_DOCUMENT = /<<-? ?(["']?)(\w+)\1(.{0,500})\n[\s\S]*?(?:^\t*\2$|(?![\s\S]))/gm;

const shellWords = (command: string) => command.replace(HERE_DOCUMENT, "$3");
const checkIn = (command: string) => CHECK.exec(shellWords(command).replace(CHORE, ";"))?.[0];

/** A filter at the end of a pipeline hides the exit status, so the output's own verdict counts too. */
const BAD_VERDICT =
  /\b[1-9]\d* (?:fail|error)|^\s*(?:--- )?FAIL|\berror(?:\[\w+\]| TS\d+)?:|\bFAILED\b|^Traceback/m;

export type Purpose = "file text" | "search" | "commit" | "check" | "question" | "todo" | "other";

/** For a call's result. File text is what the model may need line by line, to edit from. */
export const purposeOf = cached(({ action }: Entry): Purpose => {
  if (!action) return "other";
  const { kind, tool, command } = action;
  if (kind === "read" || changesFiles(action) || tool === "recall" || tool === "git_view")
    return "file text";
  if (kind === "search" || kind === "list") return "search";
  // Some hosts have these two only through other plugins, whose tools are known by name alone.
  if (kind === "question" || (kind === "unknown" && /question|ask_?user/i.test(tool)))
    return "question";
  if (kind === "todo" || (kind === "unknown" && /^todos?(?![a-z])/i.test(tool))) return "todo";
  if (command === undefined) return "other";
  if (kind !== "shell") return "check";
  if (COMMITS.test(shellWords(command))) return "commit";
  if (PRINTS_FILES.test(command) || WRITES_FILES.test(command)) return "file text";
  if (SEARCHES.test(command)) return "search";
  return checkIn(command) ? "check" : "other";
});

/** Runs with the same name check the same thing, though the model varies their arguments. */
export const checkNameOf = ({ action }: Entry): string => {
  const command = action?.command ?? "";
  return action?.kind === "shell" ? (checkIn(command) ?? "") : command.split(" ", 2).join();
};

/** A call that the user turned down. The host's words for that often end in the user's reason. */
export const wasDeclined = ({ failed, outcome, original }: Entry): boolean =>
  failed &&
  !outcome &&
  /\buser\b[^.\n]{0,30}\b(?:rejected|declined|denied|did not allow|doesn't want)\b/i.test(
    original.text.slice(0, 200),
  );

/** The last program of a command line gives it its status. */
const ENDS_IN_SEARCH =
  /(?:^|[;&|\n(])[ \t]{0,40}(?:xargs |git )?(?:rg|[ef]?grep|ag|find|fd|ls)\b(?:"[^"]*"|'[^']*'|>&|[^;&|\n"']){0,2000}$/;
/** A host's own words for a command that printed nothing are shorter than this. */
const NO_OUTPUT = 60;

/** A search that finds nothing exits with 1. */
function foundNothing(result: Entry): boolean {
  const { outcome, action, original } = result;
  if (outcome !== "exit 1" || BAD_VERDICT.test(original.text)) return false;
  const command = shellWords(action?.command ?? "").trim();
  if (ENDS_IN_SEARCH.test(command)) return true;
  return purposeOf(result) === "search" && !checkIn(command) && original.text.length < NO_OUTPUT;
}

export const hasFailed = cached((result: Entry): boolean => {
  if (foundNothing(result)) return false;
  return result.failed || (purposeOf(result) === "check" && BAD_VERDICT.test(result.original.text));
});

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
const SEARCHES = starting("rg|grep|ag|find|fd|ls|tree|git (?:grep|ls-files)");
const COMMITS = starting("(?:git|jj|hg) (?:-\\S+ (?:\\S+ )?){0,3}commit");
const CHECK =
  /(?<![\w./"'-])(?:(?:py|vi|c|unit|next)?test|jest|rspec|mocha|phpunit|lint|clippy|vet|(?:type)?check|tsc|mypy|build|verify)s?(?![\w./])/;
/** As in `test -e file`. */
const SHELL_TEST = new RegExp(starting("(?:(?:if|while|until) )?test").source, "g");
/** A filter at the end of a pipeline hides the exit status, so the output's own verdict counts too. */
const BAD_VERDICT =
  /\b[1-9]\d* (?:fail|error)|^\s*(?:--- )?FAIL|\berror(?:\[\w+\]| TS\d+)?:|\bFAILED\b|^Traceback/m;

export type Purpose = "file text" | "search" | "commit" | "check" | "other";

/** For a call's result. File text is what the model may need line by line, to edit from. */
export const purposeOf = cached(({ action }: Entry): Purpose => {
  if (!action) return "other";
  const { kind, tool, command } = action;
  if (kind === "read" || changesFiles(action) || tool === "recall" || tool === "git_view")
    return "file text";
  if (kind === "search" || kind === "list") return "search";
  if (command === undefined) return "other";
  if (kind !== "shell") return "check";
  if (COMMITS.test(command)) return "commit";
  if (PRINTS_FILES.test(command)) return "file text";
  if (SEARCHES.test(command)) return "search";
  return CHECK.test(command.replace(SHELL_TEST, "")) ? "check" : "other";
});

/** Runs with the same name check the same thing, though the model varies their arguments. */
export const checkNameOf = ({ action }: Entry): string => {
  const command = action?.command ?? "";
  return action?.kind === "shell" ? (CHECK.exec(command)?.[0] ?? "") : command.split(" ", 2).join();
};

export const hasFailed = cached(
  (result: Entry): boolean =>
    result.failed || (purposeOf(result) === "check" && BAD_VERDICT.test(result.original.text)),
);

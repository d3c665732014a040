import { basename, resolve } from "node:path";
import { LONGEST_PATH } from "../../base/files/paths.ts";
import type { Exclusions } from "../markers/exclusion.ts";

/* Whoever allows `git commit` or `npm install` does not mean every program that these can start. */

/** Programs name such options alike: `--exec`, `--script-shell`, `-toolexec`, `--upload-pack`. */
const RUNS_PROGRAM =
  /^--?(?!no-)(?:[\w.]+-)*(?:\w*exec\w*|\w*cmd|command|call|shell|program|pager|editor|browser|hooks?|plugins?|require|import|loader|preload|eval|\w*config\w*|\w*rc(?:file)?|\w*tool|wrapper|runner|compiler|linker|rsh|ssh|pack|bin|action|options|\w+flags|init-script)(?:[-.=]|$)/i;

/** What the pattern above cannot know: short options, and subcommands that take a command. */
const BY_PROGRAM: readonly (readonly [program: RegExp, argument: RegExp])[] = [
  [/^(?:(?:ba|z|da|k|fi)?sh|python[\d.]*)$/, /^-[A-Za-z]*c/],
  [/^(?:node|bun|deno|tsx|ruby|perl|php)$/, /^(?:-[A-Za-z]*[eEprM]|--print|eval$)/],
  [/^(?:npm|npx|pnpm|yarn|bun)$/, /^(?:-c$|--(?:git|scr|node-o|userc|globalc|pnpmfile))/],
  [/^(?:uv|pip[\d.]*)$/, /^(?:-p|--python)(?:=|$)(?![\d.]+$)/],
  [/^g?make$/, /^(?:-[A-Za-z]*[fE]|--(?:file|makefile))|^[^-].*=/],
  [/^cargo$/, /^-Z/],
  [/^(?:gradlew?|mvnw?)$/, /^-[Ist]/],
  [/^find$/, /^-(?:ok|okdir|delete|fprint\w*|fls)$/],
  [/^fd$/, /^-[A-Za-z]*[xX]/],
  [/^rg$/, /^--pre(?:=|$)/],
  [/^sort$/, /^(?:-[A-Za-z]*o|--(?:o|co))/],
  [/^tar$/, /^(?:-[A-Za-z]*[IF]|--(?:to-|use|info|new-v|checkp))/],
  [/^(?:rsync|ssh|scp)$/, /^(?:-[A-Za-z]*[eoFS]|--rsync-path)/],
  [/^[gm]?awk$/, /system|getline|[|>]|^-[fEil]/],
  [/^sed$/, /^-[A-Za-z]*f|^--file|(?:^|[;{}\n\d$/!])\s*[gpiI]*[erRwW](?:\s|$)/],
];

/** Git takes any unambiguous start of a long option. */
const GIT_OPTIONS = [
  ...["exec", "upload-pack", "receive-pack", "config", "template", "output", "ext-diff", "extcmd"],
  ...["open-files-in-pager", "strategy", "pathspec-from-file", "no-index"],
];
const BY_GIT_COMMAND: Readonly<Record<string, RegExp>> = {
  rebase: /^-[A-Za-z]*[xs]/,
  merge: /^-[A-Za-z]*s/,
  grep: /^-[A-Za-z]*O/,
  clone: /^-[A-Za-z]*[cu]/,
  "ls-remote": /^-[A-Za-z]*u/,
  bisect: /^run$/,
  submodule: /^foreach$/,
};
const GIT_RUNNERS =
  /^(?:config|\w+tool|filter-branch|hook|for-each-repo|merge-index|send-email|instaweb|daemon|credential.*|remote-ext|.*--.*)$/;

/**
 * The first argument by which a command could start another program. The first `allowed` words are
 * the user's own, and so are not in question.
 */
export function programOption(words: readonly string[], allowed: number): string | undefined {
  const program = basename(words[0] ?? "", ".exe");
  const own = BY_PROGRAM.filter(([name]) => name.test(program)).map(([, argument]) => argument);
  const gitCommand = words.findIndex((word, at) => at > 0 && !/^(?:--no-pager|-P)$/.test(word));
  const isRiskyInGit = (word: string, at: number) => {
    if (at === gitCommand) return /^-(?!-version$)/.test(word) || GIT_RUNNERS.test(word);
    const long = /^--([^=]+)/.exec(word)?.[1];
    const command = words[gitCommand] ?? "";
    // After options of the user's own, as in `git -C app`, the subcommand could be anywhere.
    const rules = Object.entries(BY_GIT_COMMAND).filter(([name]) =>
      command.startsWith("-") ? words.includes(name) : name === command,
    );
    return (
      word.startsWith("ext::") ||
      (long !== undefined && GIT_OPTIONS.some((option) => option.startsWith(long))) ||
      (command.startsWith("-") && (word === "-c" || GIT_RUNNERS.test(word))) ||
      rules.some(([, rule]) => rule.test(word))
    );
  };
  return words.find(
    (word, at) =>
      at >= allowed &&
      (RUNS_PROGRAM.test(word) ||
        own.some((argument) => argument.test(word)) ||
        (program === "git" && isRiskyInGit(word, at))),
  );
}

/** Generated code must be committed with its source, and these do not print what they take. */
const GIT_STAGING = /^(?:add|commit|status|reset|stash)$/;
const MESSAGE_FILE = /^(?:-[A-Za-z]*[Ft]|--fil?e?(?:=|$))/;

/** The first argument that hands an excluded path to a program which might print or copy it. */
export function excludedArgument(
  words: readonly string[],
  { allowed, cwd, exclusions }: { allowed: number; cwd: string; exclusions: Exclusions },
): string | undefined {
  const [program, command = ""] = words;
  const stages = program === "git" && GIT_STAGING.test(command);
  if (stages && !words.some((word) => MESSAGE_FILE.test(word))) return undefined;
  return words.slice(allowed).find((word) => {
    // A path may follow short options directly, as in `-aFpath`.
    const attached = /^-[^-]/.test(word) ? [2, 3, 4, 5, 6].map((at) => word.slice(at)) : [];
    return [word, ...word.split(/[=:,@]/), ...attached].some(
      (path) => path && path.length < LONGEST_PATH && exclusions.over(resolve(cwd, path)),
    );
  });
}

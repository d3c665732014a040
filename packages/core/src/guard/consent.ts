import { clip } from "../base/text/bytes.ts";
import { UserError } from "../base/user-error.ts";
import { isCommandPrefix, PREFIX_RULE, tidyPrefix } from "../config/command-prefix.ts";
import { CONFIG_FILE } from "../config/defaults.ts";
import type { Config } from "../config/schema.ts";
import type { Command } from "../session/feature.ts";
import type { Note } from "../session/note.ts";
import { type Decision, type Step, tellOnce } from "../session/step.ts";
import type { CallView, View } from "../session/view.ts";
import type { Allowance, Doubt } from "../workspace/shell/judge-command.ts";
import { isStrict } from "./follow-markers.ts";
import { otherTools, refuse } from "./refuse.ts";

/* In strict mode a shell command runs only if the user has allowed it, beforehand or when asked. */

const ONCE = "Allow once";
const SESSION = "Allow for this session";
const NO = "No";

/** What fits a terminal of 80 by 24. Dialogs do not scroll, and the hidden end would run unseen. */
const LONGEST_QUESTION = 1000;
const MOST_LINES = 6;

/** An untrusted project's config vouches for no command. */
export const allowedByConfig = ({
  config,
  project,
}: View): Pick<Config, "tasks" | "allowCommands"> =>
  project.host.trusted() ? config : { tasks: {}, allowCommands: [] };

function allowanceOf(view: View): Allowance {
  const { tasks, allowCommands } = allowedByConfig(view);
  const { prefixes, exact } = view.shared.commands;
  return { tasks, prefixes: [...allowCommands, ...prefixes], exact, exclusions: view.exclusions };
}

/** Comes after every other check, so that the user is not asked about a call that cannot run. */
export const requireConsent: Step<CallView> = async (view) => {
  const { action, project, shared, own, config, id } = view;
  if (action.kind !== "shell" || !isStrict(view)) return [];
  const { judgeCommand } = await import("../workspace/shell/judge-command.ts");
  const { command = "", paths } = action;
  // Where a working directory can be read in two ways, the command must be allowed in both.
  const places = paths.length > 0 ? paths : [project.directory];
  const doubts = places.flatMap((cwd) => judgeCommand(command, cwd, allowanceOf(view)) ?? []);
  const [doubt] = doubts;
  if (!doubt) return [];

  const turn = own.requests.last?.turn ?? "";
  // After an unanswered question the user counts as away until the next turn.
  const isAway = shared.commands.unanswered.get(id) === turn;
  if (isAway || !project.host.ask || config.askSeconds === 0) return refuseUnasked(view, doubt);
  const text = wordQuestion(view, command, places[0] ?? project.directory);
  if (text.length > LONGEST_QUESTION)
    return refuse(
      view,
      action.tool,
      `The command was not run: it needs the user's consent, because ${clip(doubt.reason, 200)}, and is too long to show them. Shorten it.`,
    );
  const signal = AbortSignal.timeout(config.askSeconds * 1000);
  const answer = await Promise.race([
    project.host.ask(id, { text, choices: [ONCE, SESSION, NO], signal }).catch(() => undefined),
    new Promise<undefined>((done) => signal.addEventListener("abort", () => done(undefined))),
  ]);
  if (signal.aborted)
    return [{ type: "unanswered", session: id, turn }, ...refuseUnasked(view, doubt)];
  if (answer === undefined) return refuseUnasked(view, doubt);
  if (answer === ONCE) return [];
  if (answer === SESSION)
    return [{ type: "commands-allowed", exact: doubts.flatMap(({ commands }) => commands) }];
  const words = answer === NO || answer === "" ? "" : ` They wrote: ${JSON.stringify(answer)}.`;
  return refuse(
    view,
    action.tool,
    `The user was asked, and did not allow this command.${words} Do not retry it in another form. ${otherTools(view)}`,
  );
};

/** Escapes what a terminal would obey or hide, and blank space that would push text out of sight. */
const visible = (text: string) =>
  text
    .trim()
    .replace(/[^\P{C}\n]|[\u2028\u2029]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)
    .replace(/\s{40,}|(?: *\n){3,}/g, ({ length }) => ` [${length} blanks] `);

function wordQuestion({ project, shared }: View, command: string, cwd: string): string {
  const where = cwd === project.directory ? "" : ` in ${visible(project.name(cwd))}`;
  const closed = shared.markers.excluded[0]?.name;
  const lines = visible(command).split("\n");
  const shown = lines.join(lines.length > MOST_LINES ? " ⏎ " : "\n");
  return `Run this command${where}? You are asked because ${closed} is excluded.\n\n${shown}`;
}

function refuseUnasked(view: CallView, { reason, prefix }: Doubt): Decision[] {
  const way = `/context-allow-command ${prefix ?? "PREFIX"}, or "allowCommands" in ${CONFIG_FILE}`;
  const cause = clip(reason, 200);
  const advice = prefix
    ? `Do not retry. The user can allow it with ${way}.`
    : `Otherwise an allowed command runs at once. The user can allow others with ${way}.`;
  return [
    ...tellOnce(
      view,
      `Strict mode refused a command, because it got no answer from you and ${visible(cause)}. To allow ${prefix ? "it" : "a plain command"}, use ${way}.`,
    ),
    ...refuse(
      view,
      view.action.tool,
      `The command was not run: this project has excluded paths, ${cause}, and nobody is there to ask. ${advice} ${otherTools(view)}`,
    ),
  ];
}

export const allowCommand: Command = {
  name: "context-allow-command",
  description: "Let commands that start with these words run in this session",
  async run(_view, text, { record }) {
    const prefix = tidyPrefix(text.replace(/^(["'`])(.*)\1$/s, "$2"));
    if (prefix === "")
      throw new UserError("Give a command's first words, as in /context-allow-command git push");
    if (!isCommandPrefix(prefix)) throw new UserError(`${prefix} ${PREFIX_RULE}.`);
    await record([{ type: "commands-allowed", prefix }]);
    return `Commands that start with "${prefix}" run without a question until this session ends. To keep that, add it to "allowCommands" in ${CONFIG_FILE}.`;
  },
};

/**
 * An earlier refusal told the model not to retry, so it must hear of this. It goes in a note,
 * because a change to the system prompt would cost the provider's cache.
 */
export const allowedCommandNotes = ({ shared }: View): Note[] =>
  [...shared.commands.prefixes].map((prefix) => ({
    id: `command ${prefix}`,
    text: `The user has allowed shell commands that start with \`${prefix}\` for this session.`,
  }));

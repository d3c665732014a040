import { basename, resolve } from "node:path";
import { cached } from "../../base/cache/cached.ts";
import { pathMatcher, toolLookup } from "../../config/globs.ts";
import type { Policy } from "../../config/tighten.ts";
import { type Action, changesFiles } from "../../history/action.ts";
import { purposeOf } from "../../history/commands.ts";
import type { Entry } from "../../history/ledger.ts";
import type { HistoryView } from "../../session/view.ts";
import { instructionsLoadedBy, instructs } from "../blocks/instructions.ts";
import { isFolded } from "../layout/call-line.ts";
import type { Progress } from "./progress.ts";

/** The model needs something for now, for good, or until a step of the history. */
export type Need = "now" | "always" | number;

/** How many requests text stays in case it is wanted again, given the chance of that. */
export type Patience = (entry: Entry, chance: number) => number;

/** The chance that the model wants text back, fitted to recorded sessions. */
const CHANCE = {
  /** A read of a file whose text has left once already. */
  readAgain: 0.4,
  editedRead: 0.15,
  usual: 0.08,
  printed: 0.04,
};

interface FileUse {
  /** The step of the last call on the file. */
  readonly touched: number;
  readonly isEdited: boolean;
  readonly hasLeft: boolean;
  /** Its latest reads and writes. */
  readonly showings: readonly Entry[];
}

export const settingsOf = cached(({ tools, keep, after }: Policy["expiry"]) => {
  const byTool = toolLookup(tools);
  return { afterFor: (tool = "") => byTool(tool) ?? after, isKept: pathMatcher(keep) };
});

/** The need for each call that is not folded, by its result, and for each attached image. */
export function needsOf(view: HistoryView, progress: Progress, patience: Patience) {
  const { entries, project } = view;
  const { afterFor, isKept } = settingsOf(view.config.expiry);
  const results = entries.filter(({ item, partner }) => item.kind === "result" && partner);
  const files = fileUses(view, results);
  const latestTodo = results.findLast((entry) => purposeOf(entry) === "todo" && !entry.failed);
  const failures = [...progress.failures].map(({ original }) => original.text).join("\n");
  const wait = (entry: Entry, chance: number, from = entry.step) => from + patience(entry, chance);

  function needOf(entry: Entry): Need {
    const { action, index } = entry;
    if (!action) return index > progress.boundary ? "now" : wait(entry, CHANCE.usual);
    const { kind, tool } = action;
    // The instructions that came with a read move to the line that stands for it.
    const isOrder = kind === "read" ? instructionsLoadedBy(view, entry) : instructs(view, entry);
    if (isOrder || purposeOf(entry) === "question") return "always";
    if (entry === latestTodo || progress.failures.has(entry)) return "now";
    if (kind === "delegate" || tool === "assist") return wait(entry, CHANCE.usual);
    return purposeOf(entry) === "file text" ? needOfFileText(entry, action) : 0;
  }

  function needOfFileText(entry: Entry, action: Action): Need {
    const file = action.command === undefined ? files.get(action.paths[0] ?? "") : undefined;
    const named = file ? action.paths : filesNamedIn(action, project.directory);
    const paths = named.map((path) => project.name(path));
    if (paths.some(isKept)) return "always";
    if (entry.index >= progress.finished) return "now";
    if (failures && paths.some((path) => failures.includes(basename(path)))) return "now";
    if (!file) return wait(entry, CHANCE.printed);
    if (entry.failed || file.showings.some((later) => covers(later, entry))) return 0;
    if (action.kind !== "read") return wait(entry, CHANCE.usual);
    const chance = file.isEdited ? CHANCE.editedRead : CHANCE.usual;
    // For the latest read of a file, the wait starts again whenever the model touches the file.
    const from = file.showings.at(-1) === entry ? file.touched : entry.step;
    return wait(entry, file.hasLeft ? CHANCE.readAgain : chance, from);
  }

  return entries.flatMap((entry): { entry: Entry; need: Need }[] => {
    const { item, action, partner, step } = entry;
    const canLeave = item.kind === "media" || (item.kind === "result" && partner);
    if (!canLeave || isFolded(view, entry)) return [];
    const after = afterFor(action?.tool);
    if (after === false || view.own.filing.restored.has(entry.handle))
      return [{ entry, need: "always" }];
    const need = needOf(entry);
    return [{ entry, need: typeof need === "number" ? Math.max(need, step + after) : need }];
  });
}

function filesNamedIn({ command = "", paths: [cwd] }: Action, directory: string): string[] {
  const names = command.slice(0, 500).match(/[\w/.-]{1,200}\.[a-z]{1,5}\b/g) ?? [];
  return names.map((name) => resolve(cwd ?? directory, name));
}

/** Whether a later read or write shows all the lines that an earlier call did. */
const covers = ({ action: later, index }: Entry, { action: earlier, index: before }: Entry) =>
  index > before && later && earlier && later.from <= earlier.from && later.until >= earlier.until;

function fileUses(view: HistoryView, results: readonly Entry[]) {
  const files = new Map<string, FileUse>();
  for (const entry of results) {
    const { action, step, failed } = entry;
    if (!action || !(action.kind === "read" || changesFiles(action))) continue;
    const shows = !failed && (action.kind === "read" || action.kind === "write");
    for (const path of action.paths) {
      const { isEdited = false, hasLeft = false, showings = [] } = files.get(path) ?? {};
      files.set(path, {
        touched: step,
        isEdited: isEdited || changesFiles(action),
        hasLeft: hasLeft || isFolded(view, entry),
        // The latest few are enough, and keep this linear.
        showings: shows ? [...showings.slice(-15), entry] : showings,
      });
    }
  }
  return files;
}

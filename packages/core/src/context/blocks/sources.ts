import { cached } from "../../base/cache/cached.ts";
import { type Memoized, memoize } from "../../base/cache/memoize.ts";
import { parseTags, splitLines, type Tags } from "../../history/tags.ts";
import type { Project } from "../../session/project.ts";
import { type Decision, tellOnce } from "../../session/step.ts";
import type { View } from "../../session/view.ts";
import { NO_FILE } from "./instructions.ts";

const MOST_PROBLEMS = 10;

const lastParsed = cached((_project: Project) => new Map<string, Memoized<Tags>>());

export function tagsIn(project: Project, source: string, text: string): Tags {
  const parsed = memoize(lastParsed(project).get(source), [text], () =>
    parseTags(text.includes("<!--") ? splitLines(text) : []),
  );
  lastParsed(project).set(source, parsed);
  return parsed.value;
}

/**
 * Journals a file that defines blocks or once did, or whose copy the host has garbled, so that the
 * layout need not read the disk. It also tells the user of tags that will not work. `sent` is the
 * host's copy.
 */
export function followSource(view: View, source: string, sent = ""): Decision[] {
  const { project, shared } = view;
  const fault = /[\0\uFFFD]/.test(sent) ? project.files.faultOf(source) : undefined;
  const isGarbled = sent.includes("\0");
  const leftOut = `[Cleardesk left this out: it ${fault?.finding ?? "is not text"}.]`;
  const text =
    (source === NO_FILE ? undefined : project.files.read(source)) ??
    (isGarbled ? leftOut : undefined);
  const known = shared.blocks.sources.get(source);
  const { blocks, problems } = tagsIn(project, source, text ?? sent);
  const names = blocks.map(({ name }) => name);
  const isNew = known
    ? known.text !== text || known.names.join() !== names.join()
    : names.length > 0 || isGarbled;
  const faults = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ line, message }) => `${project.name(source)}:${line + 1}: ${message}\n`);
  const decisions: Decision[] = [
    ...(isNew ? [{ type: "blocks" as const, source, names, text }] : []),
    ...(fault ? tellOnce(view, fault.message) : []),
    ...(faults.length > 0
      ? tellOnce(view, `${faults.join("")}Until then it is sent as plain text.`)
      : []),
  ];
  return decisions.length > 0 && source !== NO_FILE && view.exclusions.over(source)
    ? []
    : decisions;
}

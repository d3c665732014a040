import { type Diagnostic, formatPlace, type Place, severityOf } from "./diagnostic.ts";
import type { Locate, Location } from "./locate.ts";
import { CARET, type Matcher } from "./matchers.ts";

export type Groups = Partial<Record<string, string>>;

const MOST_HINTS = 500;

/** A diagnostic while its lines are being read. `Matcher` explains the groups. */
export class Draft {
  readonly matcher: Matcher;
  /** The numbers of the lines that show excluded source. */
  readonly withheld: number[] = [];
  /** The numbers of all its lines. */
  readonly lines: number[] = [];
  readonly #locate: Locate;
  readonly #fields: Groups = {};
  readonly #hints: string[] = [];
  readonly #places: (Place & Location)[] = [];
  /** The context's place: reported if the diagnostic's own lies outside the project. */
  #fallback: (Place & Location) | undefined;
  #unplacedFrame: number[] = [];
  #suggesting = false;

  constructor(matcher: Matcher, locate: Locate) {
    this.matcher = matcher;
    this.#locate = locate;
  }

  /** Takes the groups of a `start` line, and of the `context` line before it. */
  open(start: Groups, context: Groups = {}): void {
    this.#take({ ...start, path: start.path ?? context.path });
    if (start.path) this.#fallback = this.#placeOf(context);
  }

  /** Takes a line if it belongs to this diagnostic. */
  accept(line: string, number: number, next: string): boolean {
    const { body = [], bareFrames } = this.matcher;
    const groups: Groups | undefined =
      bareFrames && CARET.test(next) ? { source: line } : firstMatch(body, line);
    if (!groups) return false;
    this.lines.push(number);
    if (groups.source === undefined) this.#take(groups);
    else this.#takeSource(groups.source, number);
    return true;
  }

  /** Whether its lines are accounted for: it has a place, or is known to be no fault. */
  get isUnderstood(): boolean {
    // Another tool's prefix may have been taken for the start of a path.
    const isReal = ({ path, exists }: Location) => exists || !/^\[|\s\s| -+ /.test(path);
    return this.#places.some(isReal) || this.#fields.cancel !== undefined;
  }

  /** Every place mentioned. It tells apart tests of one name that fail at one line. */
  get trace(): string {
    return this.#places.map(formatPlace).join();
  }

  finish(): Diagnostic | undefined {
    const { severity, code, test, message = "", cancel } = this.#fields;
    if (cancel) return undefined;
    const [first, ...others] = this.matcher.innermostLast
      ? this.#places.toReversed()
      : this.#places;
    const own = [first, this.#fallback, ...others].filter((place) => place?.own);
    const lined = own.filter((place) => place?.line);
    const best = lined.find((place) => place?.exists) ?? lined[0] ?? own[0] ?? first;
    const place = best && { path: best.path, line: best.line, column: best.column };
    return { severity: severityOf(severity), place, code, test, message, hints: this.#hints };
  }

  #take(groups: Groups): void {
    for (const key of ["severity", "code", "test", "message", "cancel"])
      this.#fields[key] ??= groups[key];
    const place = this.#placeOf(groups);
    if (place) this.#places.push(place);
    if (place?.excluded) for (const number of this.#unplacedFrame) this.withheld.push(number);
    if (place?.own || place?.excluded) this.#unplacedFrame = [];

    const hint = groups.hint?.trim();
    if (!hint) return;
    this.#suggesting = groups.suggests !== undefined;
    if (!this.#fields.message) this.#fields.message = hint;
    else if (place?.own && formatPlace(place) === formatPlace(this.#places[0] ?? place))
      this.#addHint(hint);
    else if (place?.own) this.#addHint(`${hint} (${formatPlace(place)})`);
    // One note from a system header can help. A list of all its overloads does not.
    else if (!place || this.#hints.length === 0) this.#addHint(hint);
  }

  #takeSource(source: string, number: number): void {
    if (this.#places.at(-1)?.excluded) this.withheld.push(number);
    else if (this.matcher.frameFirst) this.#unplacedFrame.push(number);
    else if (this.#suggesting) this.#addHint(source.replace(/\s+/g, " "));
  }

  #addHint(hint: string): void {
    if (this.#hints.length < MOST_HINTS) this.#hints.push(hint);
  }

  #placeOf({ path, line, column }: Groups): (Place & Location) | undefined {
    if (!path) return undefined;
    const position = { line: Number(line) || undefined, column: Number(column) || undefined };
    return { ...this.#locate(path), ...position };
  }
}

export function firstMatch(patterns: readonly RegExp[], line: string): Groups | undefined {
  for (const pattern of patterns) {
    const match = pattern.exec(line);
    if (match) return match.groups ?? {};
  }
  return undefined;
}

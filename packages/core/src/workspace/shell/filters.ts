/*
 * Programs that pass on whole lines of their input, or count them. One that rewrites lines, as
 * `cut`, `tr`, `grep -o` and `tail -c` do, would hide excluded source from the screen.
 */

interface Filter {
  readonly switches: RegExp;
  /** Options that a number follows. */
  readonly counts?: RegExp;
  /** Its one operand, which is no file. */
  readonly operand?: RegExp;
}

const ENDS: Filter = { switches: /^(?:-\d+|(?:-n|--lines=)[+-]?\d+)$/, counts: /^-n$/ };
const GREP: Filter = {
  switches:
    /^(?:-(?=.)[EFPivwxcnqa]*(?:[ABCm]\d+)?|--(?:colou?r=never|line-buffered|ignore-case|invert-match))$/,
  counts: /^-[EFPivwxcnqa]*[ABCm]$/,
  operand: /^(?!-)/,
};

const FILTERS = new Map<string, Filter>([
  ["head", ENDS],
  ["tail", ENDS],
  ["grep", GREP],
  ["egrep", GREP],
  ["wc", { switches: /^-[lwcm]+$/ }],
  ["sort", { switches: /^-(?:[rnufhV]+|k[\d,nr]+)$/, counts: /^-k$/ }],
  ["uniq", { switches: /^-[cdui]+$/ }],
  ["cat", { switches: /^-n$/ }],
  ["sed", { switches: /^-n$/, operand: /^\d+(?:,(?:\d+|\$))?p$/ }],
]);

/** Whether a command reads nothing but its input, and writes nothing but lines of it. */
export function isFilter([program = "", ...args]: readonly string[]): boolean {
  const filter = FILTERS.get(program);
  if (!filter) return false;
  const operands: string[] = [];
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    if (filter.counts?.test(arg)) {
      if (!/^[+-]?\d+$/.test(args.shift() ?? "")) return false;
    } else if (filter.switches.test(arg)) {
      // BSD's tools take whatever follows an operand for a file.
      if (operands.length > 0 && program === "sed") return false;
    } else operands.push(arg);
  }
  const { operand } = filter;
  return operand ? operands.length === 1 && operand.test(operands[0] ?? "") : operands.length === 0;
}

export { formatExplanation, formatText, toSarif } from "../lint/format.ts";
export { explainFile, lint } from "../lint/lint.ts";

export { formatExplanation, formatText, toSarif } from "../offline/lint/format.ts";
export { explainFile, lint } from "../offline/lint/lint.ts";

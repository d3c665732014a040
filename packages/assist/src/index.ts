export { MISSING } from "./answer/answer.ts";
export { ANSWER_BYTES } from "./answer/pages.ts";
export { Assist, type AssistOptions } from "./assist.ts";
export type { RunProgram } from "./compiler/compiler.ts";
export type { Library } from "./store/source-files.ts";

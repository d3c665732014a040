export { buildMatrix, type Cell, type Matrix, type MatrixInput } from "./build-matrix.ts";
export { type Outline, outlineOf } from "./outline.ts";
export { renderJson, renderMarkdown } from "./render.ts";
export {
  type Declaration,
  type Feature,
  InputError,
  parseDeclaration,
  type Receipt,
  type Support,
} from "./schema.ts";

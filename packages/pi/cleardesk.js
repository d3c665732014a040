// Pi lists an extension by its file's name, and would list dist/index.js as "dist".
export { default } from "./dist/index.js";

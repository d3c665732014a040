export { isWithin, nameOf } from "../base/files/paths.ts";

export { messageOf, UserError } from "../user-error.ts";

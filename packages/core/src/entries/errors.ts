export { messageOf, UserError } from "../base/user-error.ts";

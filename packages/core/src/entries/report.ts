export { formatBytes, plural } from "../base/text/bytes.ts";
export { Journal } from "../journal/journal.ts";
export {
  cleanSession,
  removeStored,
  type Stored,
  storedCaches,
  storedSessions,
} from "../journal/stored.ts";
export { type Account, accountOf, type Mark } from "../offline/report/account.ts";
export { CONTENTS } from "../planner/status.ts";

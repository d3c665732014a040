export { groupBy } from "../base/collections/group-by.ts";
export { stateDirectory } from "../base/files/state-directory.ts";
export { formatDollars, formatTokens } from "../base/text/amounts.ts";
export { formatBytes, plural } from "../base/text/bytes.ts";
export { digest } from "../base/text/digest.ts";
export { Journal } from "../journal/journal.ts";
export { addSavings, type Savings } from "../journal/state/request-savings.ts";
export {
  cleanSession,
  journalPaths,
  removeStored,
  type Stored,
  storedCaches,
  storedSessions,
} from "../journal/stored.ts";
export { type Account, accountOf, type Mark } from "../offline/report/account.ts";
export {
  type Amounts,
  noAmounts,
  readSpending,
  type Spending,
} from "../offline/report/spending.ts";
export { CONTENTS } from "../planner/status.ts";

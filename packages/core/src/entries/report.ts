export { Journal } from "../journal/journal.ts";
export { RETENTION } from "../journal/retention.ts";
export { removeStored, type Stored, storedCaches, storedSessions } from "../journal/stored.ts";
export { type Account, accountOf, type Mark } from "../report/account.ts";
export { CONTENTS } from "../session/status.ts";
export { formatBytes, plural } from "../text/bytes.ts";

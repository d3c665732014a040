export { readText } from "./base/files/read-text.ts";
export { stateDirectory } from "./base/files/state-directory.ts";
export { splitFrontMatter, withoutFrontMatter } from "./base/text/front-matter.ts";
export { messageOf } from "./base/user-error.ts";
export type { Compaction } from "./context/receipts/summarize.ts";
export {
  type Dialect,
  findPassages,
  type Passage,
  type ToolKind,
  type ToolShape,
} from "./contract/dialect.ts";
export type { Host, Lineage, Notice } from "./contract/host.ts";
export type {
  Attachment,
  Change,
  HostAgent,
  Input,
  Item,
  Model,
  Plan,
  Request,
  Result,
  Text,
  Usage,
} from "./contract/item.ts";
export { listedSkills } from "./contract/listed-skills.ts";
export { Outgoing } from "./contract/outgoing.ts";
export type { Profile, SettingsPlace } from "./contract/profile.ts";
export type { Found, GrepHit, Search } from "./guard/search.ts";
export { COMMANDS, Desk, TOOLS, type ToolCall } from "./planner/desk.ts";
export type { ToolDefinition, ToolResult } from "./session/feature.ts";
export type { Offers } from "./workflow/guidance/offers.ts";

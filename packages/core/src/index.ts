export { IdleMap } from "./base/cache/idle-map.ts";
export { resolvePath } from "./base/files/paths.ts";
export { readText } from "./base/files/read-text.ts";
export { stateDirectory } from "./base/files/state-directory.ts";
export { fence } from "./base/text/fence.ts";
export { splitFrontMatter, withoutFrontMatter } from "./base/text/front-matter.ts";
export { messageOf } from "./base/user-error.ts";
export { markCache, takesCacheMark } from "./context/providers/cache-mark.ts";
export {
  type Dialect,
  findPassages,
  type Passage,
  type ToolKind,
  type ToolShape,
} from "./contract/dialect.ts";
export type { CommandResult, Dialog, Host, Lineage, Notice, Observation } from "./contract/host.ts";
export type {
  Attachment,
  Change,
  Compaction,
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
export { Outgoing, receiptTexts } from "./contract/outgoing.ts";
export type { Profile, SettingsPlace } from "./contract/profile.ts";
export type { Completion, ToolCall, ToolDefinition, ToolResult } from "./contract/tool.ts";
export type { Found, GrepHit, Search } from "./guard/search-around.ts";
export { beforeCall, callOwnTool, toolsOnOffer } from "./planner/adapter-kit.ts";
export {
  AGENT_COMMAND,
  type Answer,
  COMMANDS,
  Desk,
  type Question,
  TOOLS,
} from "./planner/desk.ts";
export { NO_OFFERS, type Offers } from "./workflow/guidance/offers.ts";

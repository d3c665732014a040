export type { Compaction } from "./compaction/summarize.ts";
export { COMMANDS, Desk, TOOLS, type ToolCall } from "./desk.ts";
export type { Offers } from "./guidance/offers.ts";
export type { Found, GrepHit, Search } from "./policy/search.ts";
export {
  type Dialect,
  findPassages,
  type Passage,
  type ToolKind,
  type ToolShape,
} from "./request/dialect.ts";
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
} from "./request/item.ts";
export { listedSkills } from "./request/listed-skills.ts";
export { Outgoing } from "./request/outgoing.ts";
export type { ToolDefinition, ToolResult } from "./session/feature.ts";
export type { Host, Lineage, Notice } from "./session/host.ts";
export { messageOf } from "./user-error.ts";

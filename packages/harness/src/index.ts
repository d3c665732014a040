export { type Charge, costOf } from "@cleardesk/billing";
export {
  type Host,
  type HostOptions,
  startHost,
  versionOf,
  type Workspace,
  type WorkspaceOptions,
} from "./host.ts";
export type { HostDriver, Plugin, Wishes } from "./hosts/driver.ts";
export { driverNamed, type HostId } from "./hosts/drivers.ts";
export { createProject, type Files, type Project } from "./hosts/project.ts";
export { type Call, call } from "./provider/calls.ts";
export type { Model } from "./provider/model.ts";
export type { Message, ProtocolId } from "./provider/protocol.ts";
export type { Reply } from "./provider/provider.ts";
export type { RecordedRequest } from "./provider/request.ts";
export type { Session, Turn } from "./session.ts";

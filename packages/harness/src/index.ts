export {
  type Host,
  type HostOptions,
  startHost,
  versionOf,
  type Workspace,
  type WorkspaceOptions,
} from "./host.ts";
export type { Plugin } from "./hosts/driver.ts";
export { createProject, type Files, type Project } from "./hosts/project.ts";
export { type Call, call, type HostId } from "./provider/calls.ts";
export type { Model } from "./provider/model.ts";
export type { Message, ProtocolId } from "./provider/protocol.ts";
export type { Reply } from "./provider/provider.ts";
export type { RecordedRequest } from "./provider/request.ts";
export type { Session, Turn } from "./session.ts";

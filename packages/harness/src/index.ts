export { type Call, call, type HostId } from "./calls.ts";
export {
  type Host,
  type HostOptions,
  startHost,
  versionOf,
  type Workspace,
  type WorkspaceOptions,
} from "./host.ts";
export type { Plugin } from "./hosts/driver.ts";
export type { Model } from "./model.ts";
export { createProject, type Files, type Project } from "./project.ts";
export type { Message, ProtocolId } from "./provider/protocol.ts";
export type { Reply } from "./provider/provider.ts";
export type { RecordedRequest } from "./provider/request.ts";
export type { Session, Turn } from "./session.ts";

import type { HostSetup } from "@cleardesk/core/setup";
import { profile } from "../shared/profile.ts";

export default [
  { id: "opencode-v2", name: "OpenCode V2", profile },
  { id: "opencode-v1", name: "OpenCode 1.x", profile },
] satisfies HostSetup[];

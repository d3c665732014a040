import type { HostSetup } from "@cleardesk/core/setup";
import { profile } from "../profile.ts";

export default [{ id: "pi", name: "Pi", profile }] satisfies HostSetup[];

import { homedir } from "node:os";
import { resolve } from "node:path";

export const userFolder = (): string =>
  resolve((process.env.PI_CODING_AGENT_DIR || "~/.pi/agent").replace(/^~(?=$|[\\/])/, homedir));

import { rmSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

const WHOLLY = { recursive: true, force: true, maxRetries: 3 };

/** Lends a temporary folder. It may hold source or a session, so it goes on an interrupt too. */
export async function withScratch<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "cleardesk-")));
  const unwatch = onExit(() => rmSync(folder, WHOLLY));
  try {
    return await work(folder);
  } finally {
    await rm(folder, WHOLLY).finally(unwatch);
  }
}

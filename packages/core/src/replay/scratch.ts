import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** Lends a temporary folder. It will hold a session's text, so it goes on an interrupt too. */
export async function withScratch<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cleardesk-replay-")));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const unwatch = onExit(remove);
  try {
    return await work(folder);
  } finally {
    unwatch();
    remove();
  }
}

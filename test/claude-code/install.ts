// Installs the pinned Claude Code into an ignored folder, unless it is there.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { FOLDER, PACKAGE, VERSION } from "./pinned.ts";

const manifest = join(FOLDER, "node_modules", PACKAGE, "package.json");
if (!existsSync(manifest) || JSON.parse(readFileSync(manifest, "utf8")).version !== VERSION) {
  console.error(`Installing ${PACKAGE}@${VERSION}, which is under Anthropic's terms…`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    join(FOLDER, "package.json"),
    JSON.stringify({ private: true, dependencies: { [PACKAGE]: VERSION } }),
  );
  execaSync("npm", ["install", "--prefix=.", "--ignore-scripts", "--no-audit", "--no-fund"], {
    cwd: FOLDER,
    stdio: "inherit",
  });
}

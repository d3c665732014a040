import { mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folder, writeFiles } from "../../../test/folder.ts";
import { Screen } from "../screen/screen.ts";
import { MARKER } from "./exclusion.ts";
import { Markers } from "./markers.ts";
import { Stillness } from "./stillness.ts";

function plant() {
  const { base, root } = folder({}, "outer/project");
  vi.stubEnv("XDG_STATE_HOME", join(base, "state"));
  onTestFinished(() => vi.unstubAllEnvs());
  const write = (name, text = "") => writeFiles(root, { [name]: text });
  for (let at = 0; at < 320; at++) write(`lib/d${at}/deep/file.ts`);
  return { root, write };
}

/** Repeats a look until it is answered without a walk. */
async function settle(look) {
  const walks = vi.spyOn(Stillness.prototype, "begin");
  let tries = 0;
  do {
    walks.mockClear();
    await nextTurn();
    await look();
  } while (walks.mock.calls.length > 0 && ++tries < 50);
  expect(walks).not.toHaveBeenCalled();
  walks.mockRestore();
}

describe.runIf(process.platform === "linux")("under watches", () => {
  test("a marker counts in the same tick, wherever its directory came from", async () => {
    const { root, write } = plant();
    const view = new Markers(root).view();
    const at = (name) => join(root, name);
    const preparations = [
      () => {},
      () => rmSync(at("lib/d7"), { recursive: true }),
      () => renameSync(at("lib/d7"), at("lib/away")),
      () => renameSync(dirname(root), `${dirname(root)}-moved`),
    ];
    for (const prepare of preparations) {
      await settle(view.all);
      prepare();
      for (let index = 0; index < 320; index++)
        mkdirSync(at(`lib/d${index}/deep`), { recursive: true });
      await settle(view.all);
      write(`lib/d7/deep/${MARKER}`);
      expect((await view.all()).map(({ name }) => name)).toEqual(["lib/d7/deep"]);
      rmSync(at(`lib/d7/deep/${MARKER}`));
      expect(await view.all()).toEqual([]);
    }
  });

  test("the screen follows a file that is rewritten in place", async () => {
    const { root, write } = plant();
    const screen = new Screen(root);
    const prepare = () =>
      screen.prepare([{ directory: join(root, "lib"), name: "lib", guidance: "" }]);
    const line = "export const regenerated = computeSomething(4711);";
    await settle(prepare);
    expect((await prepare())(line)).toEqual([]);
    write("lib/d9/deep/file.ts", line);
    expect((await prepare())(line)).toHaveLength(1);
  });
});

import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { filler, group, handleIn } from "../scenario.ts";

const cost = { input: 3000, output: 0, cacheRead: 300, cacheWrite: 3750 };

export const steering = group("Steering", [
  {
    id: "discard-history",
    title: "`/context-discard` and `/context-restore` take a path or a handle",
    scenarios: {
      async "through a restart and a fork, and the status stays out of the request"({
        open,
        applies,
      }) {
        const files = { "src/a.ts": filler("alpha"), "out.txt": filler("beta") };
        const { session, workspace } = await open(files, { model: { cost } });
        await session.prompt("go", [{ calls: [call.read("src/a.ts"), call.shell("cat out.txt")] }]);
        const status = (await session.command("context-status")).notices.join();
        expect(status).toMatch(/of 200k tokens[\s\S]*file reads/);
        expect(/cost ~\$\d/.test(status)).toBe(applies("expiry-prices"));
        const [, handle] = /(\w{8}) +~\S+ +\w+ cat out\.txt/.exec(status) ?? [];
        await session.command("context-discard", handle);
        expect((await session.command("context-discard", "@src/a.ts")).requests).toEqual([]);
        await workspace.restart();

        const { requests, statuses } = await session.prompt("two", [
          ({ text }) => ({ calls: [call.tool("recall", { handle: handleIn(text) })] }),
        ]);
        expect(requests[0].text).toContain("discarded by the user");
        expect(requests[0].text).not.toMatch(/alpha line|beta line|without Cleardesk|context-/);
        expect(requests[1].results.at(-1)).toContain("alpha line 40");
        const unit = applies("expiry-prices") ? /~\$/ : /~\S+ tokens/;
        expect(statuses.at(-1)).toMatch(new RegExp(`(Cleardesk |^)(saved|added) ${unit.source}`));

        const fork = await session.fork();
        expect((await fork.prompt("three")).requests[0].text).not.toContain("beta line");
        await fork.command("context-restore", handle);
        expect((await fork.prompt("four")).requests[0].text).toContain("beta line 40");
      },
    },
  },
  {
    id: "context-close",
    title: "`/context-close` undoes `/context-allow`",
    scenarios: {
      async "what was read leaves, and a new read is refused"({ open }) {
        const { session } = await open({
          "gen/.agent-no-read.md": "",
          "gen/a.ts": filler("CANARY"),
        });
        const read = [{ calls: [call.read("gen/a.ts")] }];
        await session.command("context-allow", "gen");
        expect((await session.prompt("one", read)).requests[1].text).toContain("CANARY");
        expect((await session.command("context-close", "gen")).requests).toEqual([]);
        const { requests } = await session.prompt("two", read);
        expect(requests[0].text).toContain("The user has excluded gen/ again.");
        expect(requests.map(({ text }) => text).join()).not.toContain("CANARY");
      },
    },
  },
]);

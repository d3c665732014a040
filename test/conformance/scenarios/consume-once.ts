import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { filler, group, handleIn } from "../scenario.ts";

const TAG = "<!--ephemeral-->\n";
const ONCE = `${filler("préface", 2)}${TAG}${filler("once")}`;
const CONSUMED =
  /^\[EPHEMERAL:Output omitted after consumption;original_bytes=(\d+)\]\[recall \w{8}\]$/;
const step = { calls: [call.list(".")] };
const manual = { config: { expiry: { enabled: false } } };

export const consumeOnce = group("Lifetimes", [
  {
    id: "consume-once",
    title: "Output tagged for one use",
    scenarios: {
      async "a result is whole once, then a placeholder, and the transcript keeps it"({ open }) {
        const { session } = await open({ "out.txt": ONCE });
        const { requests } = await session.prompt("go", [
          { calls: [call.shell("cat out.txt")] },
          step,
        ]);
        const [original] = requests[1].results;
        expect(original).toContain(ONCE.trim());
        expect(Number(CONSUMED.exec(requests[2].results[0])?.[1])).toBe(
          Buffer.byteLength(original),
        );
        const transcript = await session.transcript();
        expect(transcript).toContain("once line 40");
        expect(transcript).not.toContain("EPHEMERAL:");
      },
      async "an error or an abort does not consume a message"({ open }) {
        const { session } = await open();
        await session.prompt(ONCE, [{ status: 402 }]);
        await session.prompt("abort", [() => session.abort().then(() => ({ hang: true }))]);
        expect((await session.prompt("answered")).requests[0].text).toContain("once line 40");
        const [after] = (await session.prompt("after")).requests;
        expect(after.text).not.toContain("once line");
        expect(after.text).toContain("[EPHEMERAL:");
      },
      async "in a read only the first line counts, and never in hits, fences or short text"({
        open,
      }) {
        const files = {
          "first.txt": TAG + filler("first"),
          "later.txt": ONCE,
          "fenced.txt": `\`\`\`\n${TAG}\`\`\`\n${filler("fenced")}`,
          "short.txt": `${TAG}ok`,
        };
        const { session } = await open(files, manual);
        const calls = [
          call.read("first.txt"),
          call.read("later.txt"),
          call.grep("ephemeral|first"),
          call.shell("cat fenced.txt"),
          call.shell("cat short.txt"),
        ];
        const { requests } = await session.prompt("go", [{ calls }, step]);
        expect(requests[2].results[0]).toMatch(CONSUMED);
        expect(requests[2].results.slice(1, 5)).toEqual(requests[1].results.slice(1));
      },
      async "the tag holds when the host cuts it off"({ open }) {
        const { session } = await open(
          { "out.txt": filler("early", 2500) + TAG + filler("long", 2500) },
          manual,
        );
        const { requests } = await session.prompt("go", [
          { calls: [call.shell("cat out.txt")] },
          step,
        ]);
        expect(requests[1].results[0]).not.toContain(TAG.trim());
        expect(requests[2].results[0]).toMatch(CONSUMED);
      },
    },
  },
  {
    id: "recall",
    title: "`recall` by handle, range and search",
    scenarios: {
      async "it gives the exact original, a range of it, or matching lines"({ open }) {
        const { session } = await open({ "out.txt": ONCE });
        const { requests } = await session.prompt("go", [
          { calls: [call.shell("cat out.txt")] },
          step,
          ({ results }) => {
            const handle = handleIn(results[0]);
            const asks = [
              { handle },
              { handle, offset: 5, limit: 2 },
              { handle, search: "LINE 17" },
              { search: "préface" },
              { handle: "missing0" },
            ];
            return { calls: asks.map((ask) => call.tool("recall", ask)) };
          },
        ]);
        const [whole, range, lines, found, missing] = requests[3].results.slice(2);
        expect(whole).toBe(requests[1].results[0]);
        expect(range).toMatch(
          /^once line 2 .*\nonce line 3 .*\n\n\[Lines 5-6 of 4\d\. Continue with offset=7\.\]$/,
        );
        expect(lines).toMatch(/^20: once line 17 [^\n]*$/);
        expect(found).toContain(handleIn(requests[2].results[0]));
        expect(missing).toContain("Nothing is filed");
      },
      async "with no config it is the only tool added, within 700 bytes"({ open }) {
        const first = async (bare: boolean) =>
          (await (await open({}, { bare })).session.prompt("go")).requests[0];
        const [without, withPlugin] = [await first(true), await first(false)];
        expect(withPlugin.tools.filter((name) => !without.tools.includes(name))).toEqual([
          "recall",
        ]);
        expect(withPlugin.raw.length - without.raw.length).toBeLessThanOrEqual(700);
      },
    },
  },
  {
    id: "status",
    title: "`/context-status`",
    scenarios: {
      async "it says what is on the desk, what left and why, with no request"({ open }) {
        const { session } = await open({ "out.txt": ONCE });
        await session.prompt("go", [{ calls: [call.shell("cat out.txt")] }, step]);
        const { notices, requests } = await session.command("context-status");
        expect(requests).toEqual([]);
        expect(notices.join()).toMatch(
          /Context: .* tokens[\s\S]*Filed: 1 item[\s\S]*cat out\.txt \(tagged for one use/,
        );
      },
    },
  },
]);

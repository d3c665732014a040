import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { group } from "../scenario.ts";
import { script } from "./programs.ts";

const MARKER = ".agent-no-read.md";
const order = (parameter: string) => `export class Order {
  /** Keeps the orders that are in one particular state of their life. */
  withStatusIs(${parameter}: "open" | "paid" | "shipped" | "refunded"): Order {
    return this.CANARY(${parameter});
  }
  private CANARY(value: string): Order { return this; }
}
`;
const LIBRARY = { [`generated/${MARKER}`]: "", "generated/order.ts": order("status") };
const ask = (symbol?: string) => call.tool("assist", { symbol });
const SIGNATURE = 'withStatusIs(status: "open" | "paid" | "shipped" | "refunded"): Order';

export const assist = group("Assist", [
  {
    id: "assist",
    title: "`assist` gives an excluded library's API and none of its source",
    scenarios: {
      async "it is offered once there is a marker, and a refusal names it"({ open }) {
        const { session, project } = await open();
        expect((await session.prompt("before")).requests[0].tools).not.toContain("assist");
        project.write({
          ...LIBRARY,
          "generated/Item.java": "public class Item { public int size() { return CANARY; } }",
          "generated/cart.py": "class Cart:\n    def total(self) -> int:\n        return CANARY\n",
        });
        const expected = new Map([
          [call.read("generated/order.ts"), "call the `assist` tool"],
          [ask(), "Cart"],
          [ask("order.status"), SIGNATURE],
          [ask("Item.size"), "int size()"],
          [ask("Cart.total"), "def total(self) -> int"],
          [ask("Ordr"), "MISSING_ASSIST"],
        ]);
        const { requests } = await session.prompt("after", [{ calls: [...expected.keys()] }]);
        expect(requests[0].tools).toContain("assist");
        expect(requests[1].results).toEqual(
          [...expected.values()].map((one) => expect.stringContaining(one)),
        );
        expect(requests[1].text).not.toContain("CANARY");

        // New markers send all history through the screen again.
        project.write({ [`vendor/${MARKER}`]: "" });
        expect((await session.prompt("later")).requests[0].results[2]).toContain(SIGNATURE);
      },
      async "a computed type is resolved by the project's own TypeScript"({ open }) {
        const { session, project } = await open({ [`generated/${MARKER}`]: "" });
        for (const [at, name] of ["typescript", "typescript-5"].entries()) {
          const folder = join(project.directory, "generated", name, "node_modules");
          const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`);
          mkdirSync(folder, { recursive: true });
          symlinkSync(dirname(manifest), join(folder, "typescript"), "junction");
          project.write({
            [`generated/${name}/types.ts`]: `const KEY = "CANARY";
              export type Draft${at} = Partial<{ total: number }> & Record<typeof KEY, 1>;`,
          });
        }
        const { requests } = await session.prompt("go", [
          { calls: [ask("Draft0"), ask("Draft1")] },
        ]);
        expect(requests[1].results).toEqual(
          Array(2).fill(expect.stringContaining("total?: number | undefined")),
        );
        expect(requests[1].text).not.toContain("CANARY");
      },
      async "a marker entry turns it off, or names a command to answer"({ open }) {
        const markers = [{ directory: "generated", assist: false }];
        const { session, project } = await open(LIBRARY, { config: { markers } });
        const off = await session.prompt("go", [{ calls: [call.read("generated/order.ts")] }]);
        expect(off.requests[0].tools).not.toContain("assist");
        expect(off.requests[1].results[0]).not.toContain("assist");

        const { run } = script(`console.log("The generator on " + process.argv[1])`);
        const config = { markers: [{ directory: "generated", assist: run }] };
        project.write({ "cleardesk.json": JSON.stringify(config) });
        const { requests } = await session.prompt("again", [{ calls: [ask("Order")] }]);
        expect(requests[1].results.at(-1)).toBe("The generator on Order");
      },
    },
  },
  {
    id: "assist-follows",
    title: "Answers go stale and expire, and a failed task gets the nearest signatures",
    scenarios: {
      async "through a failing build and a regeneration"({ open }) {
        const error =
          "src/a.ts(1,9): error TS2339: Property 'withStatus' does not exist on type 'Order'.";
        const config = { tasks: { build: script(`console.log("${error}"); process.exit(2)`) } };
        const { session, project } = await open(LIBRARY, { config, otherModels: [{ id: "n" }] });
        const { requests } = await session.prompt("go", [
          { calls: [ask("Order.status")] },
          { calls: [call.tool("run_task", { name: "build" })] },
          () => {
            project.write({ "generated/order.ts": order("state") });
            return { calls: [call.list(".")] };
          },
          { calls: [ask("Order.withStatusIs")] },
        ]);
        expect(requests[2].results[1]).toMatch(
          /Nearest to withStatus in[\s\S]*withStatusIs\(status/,
        );
        expect(requests[2].text).not.toContain("is stale");
        expect(requests[3].text).toContain('assist for "Order.status" is stale');
        expect(requests[4].results.at(-1)).toContain("withStatusIs(state:");

        const fields = Array.from(
          { length: 40 },
          (_, at) => `total(value: ${at}, cents: bigint): void;`,
        );
        project.write({ "generated/cart.ts": `export interface Cart {\n${fields.join("\n")}\n}` });
        const steps = Array(10).fill({ calls: [call.list(".")] });
        const used = await session.prompt("more", [{ calls: [ask("Cart.total")] }, ...steps]);
        expect(used.requests[1].results.at(-1)).toContain("cents: bigint");
        // Another model has no cache to keep, so all that is eligible leaves.
        await session.setModel("n");
        expect((await session.prompt("last")).requests[0].text).not.toContain("cents: bigint");
      },
    },
  },
]);

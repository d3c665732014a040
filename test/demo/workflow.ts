import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Call, call, type Host, type Plugin } from "@cleardesk/harness";
import {
  createOrderApp,
  GUIDANCE,
  hasBlock,
  hasLibrarySource,
  lastResult,
  MARKER,
} from "./order-app.ts";
import { claim, heading, kilobytes, quote } from "./print.ts";

const MODEL = "model/order.json";
const REPORTS = "src/reports.ts";
const DISCOUNT = '"discount": ["percent", "What was taken off the price."],\n    "price"';
const GUESS = `export const discounted = (orders: Order[]) =>
  new OrderQuery(orders).withDiscountOver(1).list();

export const unpaid`;

/** What the scripted model does, one call in each reply. It makes two mistakes. */
const SCRIPT = {
  addField: call.edit(MODEL, '"price"', DISCOUNT),
  failingGate: call.tool("advance_phase"),
  mendField: call.edit(MODEL, '"percent"', '"money"'),
  passingGate: call.tool("advance_phase"),
  generate: call.tool("run_task", { name: "generate" }),
  guess: call.edit(REPORTS, "export const unpaid", GUESS),
  build: call.tool("run_task", { name: "build" }),
  assist: call.tool("assist", { symbol: "OrderQuery.discount" }),
  repair: call.edit(REPORTS, "withDiscountOver", "withDiscountAtLeast"),
} satisfies Record<string, Call>;

/** One change, from the model through the generator to the application. */
export async function showWorkflow(host: Host, plugin: Plugin): Promise<void> {
  heading('2. "Add a discount to orders": gates, tasks and Assist');
  using project = createOrderApp();
  await using workspace = await host.open({ directory: project.directory, plugin });
  const session = await workspace.session();
  const { requests, notices } = await session.prompt(
    "Add a discount to orders, and a report of those that have one.",
    Object.values(SCRIPT).map((one) => ({ calls: [one] })),
  );
  const file = (name: string) => readFileSync(join(project.directory, name), "utf8");
  /** What the provider received after a step. */
  const after = (step: keyof typeof SCRIPT) => {
    const request = requests[Object.keys(SCRIPT).indexOf(step) + 1];
    if (!request) throw new Error(`The run ended before the step "${step}"`);
    const blocks = ["phase_modeling", "phase_codegen"].filter((name) => hasBlock(request, name));
    return { result: lastResult(request), blocks: blocks.join() };
  };

  const failed = after("failingGate");
  claim(
    failed.result.includes("unknown type") && failed.blocks === "phase_modeling",
    "The gate fails, so the modeling rules stay and the coding rules are held back:",
  );
  quote(failed.result, /unknown type/);

  const passed = after("passingGate");
  claim(
    passed.result.includes("passed") && passed.blocks === "phase_codegen",
    "The field is mended. The gate passes, the modeling rules leave and the coding rules appear:",
  );
  quote(passed.result, /passed/);

  claim(
    file("generated/order.ts").includes("discount") && file(MARKER) === GUIDANCE,
    "The generator wipes and rewrites generated/. Cleardesk puts the marker back.",
  );

  const built = after("build").result;
  claim(
    /TS\d+[\s\S]*Nearest to[\s\S]*withDiscount\w+\(value/.test(built),
    "The agent guesses a method's name. The build fails, and the report adds real signatures:",
  );
  quote(built, /TS\d+|^Nearest|^\s+with/);

  const answer = after("assist").result;
  claim(
    answer.includes("withDiscountAtLeast(value: number)"),
    `Assist gives the field's whole API in ${kilobytes(answer)}, where the file has ${kilobytes(file("generated/order.ts"))}:`,
  );
  quote(answer, /Discount\w+\(/);

  claim(
    notices.some((notice) => notice.startsWith("Verified")),
    `The agent repairs ${REPORTS} and stops. Cleardesk runs the build that it skipped:`,
  );
  quote(notices.join("\n"), /Verified/);
  claim(
    !requests.some(hasLibrarySource),
    `None of the ${requests.length} requests held the library's source.`,
  );
}

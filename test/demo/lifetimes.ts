import { call, type Host, type Plugin, type RecordedRequest } from "@cleardesk/harness";
import { createOrderApp, GUIDANCE, hasBlock, hasLibrarySource, lastResult } from "./order-app.ts";
import { claim, heading, kilobytes, quote, table } from "./print.ts";

const STEPS = ["1", "2", "3", "4, after /context-discard"];
const EXPECTED = [
  ["visible", "not yet present"],
  ["visible", "original"],
  ["visible", "placeholder"],
  ["absent", "placeholder"],
];

const hasSamples = (text: string) => text.includes("10800");
const hasPlaceholder = (text: string) => text.includes("[EPHEMERAL:");

function contentsOf(request: RecordedRequest): string[] {
  const filed = hasPlaceholder(request.text) ? "placeholder" : "not yet present";
  return [
    hasBlock(request, "phase_modeling") ? "visible" : "absent",
    hasSamples(request.text) ? "original" : filed,
  ];
}

async function converse(host: Host, plugin: Plugin | undefined) {
  using project = createOrderApp();
  // Tags and markers need no configuration.
  project.write({ "cleardesk.json": "{}" });
  await using workspace = await host.open({ directory: project.directory, plugin });
  const session = await workspace.session();
  await session.prompt("Does the model fit the sample orders?", [
    { calls: [call.read("samples.txt")] },
    { calls: [call.read("generated/order.ts")] },
    { text: "It does." },
  ]);
  if (plugin) await session.command("context-discard", "phase_modeling");
  await session.prompt("Good. What comes next?", [{ text: "The reports." }]);
  return { requests: workspace.requests, transcript: await session.transcript() };
}

/** The same conversation with and without Cleardesk. */
export async function showLifetimes(host: Host, plugin: Plugin): Promise<void> {
  heading("1. What is used up leaves the context, and generated code never enters it");
  const bare = await converse(host, undefined);
  const { requests, transcript } = await converse(host, plugin);
  const contents = requests.map(contentsOf);
  table(
    ["Request", "Modeling block", "One-use output", "Size", "Without Cleardesk"],
    requests.map((request, at) => [
      STEPS[at] ?? "unexpected",
      ...contentsOf(request),
      kilobytes(request.raw),
      kilobytes(bare.requests[at]?.raw ?? ""),
    ]),
  );

  const samples = requests.at(-1)?.results[0] ?? "";
  const refusal = lastResult(requests.at(-1));
  claim(
    String(contents) === String(EXPECTED),
    "The block stayed until it was discarded. The output was sent once, and then became:",
  );
  quote(samples, /EPHEMERAL/);
  claim(
    refusal.includes(GUIDANCE) && !requests.some(hasLibrarySource),
    "Reading generated/order.ts was refused:",
  );
  quote(refusal, /excluded|assist|^>/);
  claim(
    hasSamples(transcript) && !hasPlaceholder(transcript),
    "OpenCode's stored transcript still has the original output, and no placeholder.",
  );
  const last = bare.requests.at(-1);
  claim(
    last !== undefined && hasLibrarySource(last) && String(contentsOf(last)) === "visible,original",
    "Without Cleardesk, request 4 still carries the block, the output and the generated source.",
  );
}

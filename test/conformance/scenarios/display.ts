import { expect } from "vitest";
import { group } from "../scenario.ts";

const UNCLOSED = { "AGENTS.md": "<!--BLOCK_ID:open-->\nA rule\n" };
const WARNING = 'Block "open" is never closed';

export const display = group("Display", [
  {
    id: "print-warnings",
    title: "In print mode, warnings reach standard error",
    scenarios: {
      async "and neither the answer nor the model"({ open, id }) {
        const { workspace } = await open(UNCLOSED);
        const flags = id === "opencode-v2" ? ["--print-logs"] : [];
        const { stdout, stderr, requests, exitCode } = await workspace.print(
          [...flags, "go"],
          [{ text: "The answer." }],
        );
        expect(stderr).toContain(WARNING);
        expect(stderr).not.toContain("% saved");
        expect([stdout.trim(), exitCode]).toEqual(["The answer.", 0]);
        expect(requests[0].text).not.toContain(WARNING);
      },
    },
  },
  {
    id: "print-commands",
    title: "In print mode, a command's answer is printed",
    scenarios: {
      async "without a request"({ open, id }) {
        const { workspace } = await open();
        const { stdout, stderr, requests } = await workspace.print(
          id === "pi" ? ["/context-status"] : ["--command", "context-status"],
        );
        expect(stdout + stderr).toContain("Nothing has been sent yet.");
        expect(requests).toEqual([]);
      },
    },
  },
]);

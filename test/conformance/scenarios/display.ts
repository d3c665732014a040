import { expect } from "vitest";
import { group } from "../scenario.ts";

const UNCLOSED = { "AGENTS.md": "<!--BLOCK_ID:open-->\nA rule\n" };
const WARNING = 'Block "open" is never closed';

export const display = group("Display", [
  {
    id: "print-warnings",
    title: "In print mode, warnings reach standard error",
    scenarios: {
      async "and neither the answer nor the model"({ open }) {
        const { workspace } = await open(UNCLOSED);
        const { stdout, stderr, requests, exitCode } = await workspace.print(
          { text: "go", warnings: true },
          [{ text: "The answer." }],
        );
        expect(stderr).toContain(WARNING);
        expect(stderr).not.toContain("Cleardesk added");
        expect([stdout.trim(), exitCode]).toEqual(["The answer.", 0]);
        expect(requests[0].text).not.toContain(WARNING);
      },
    },
  },
  {
    id: "print-commands",
    title: "In print mode, a command's answer is printed",
    scenarios: {
      async "without a request"({ open }) {
        const { workspace } = await open({ "gen/.agent-no-read.md": "" });
        const { stdout, stderr, requests } = await workspace.print({ command: "context-status" });
        expect(stdout + stderr).toContain("Excluded: gen/");
        expect(requests).toEqual([]);
      },
    },
  },
  {
    id: "print-prompts",
    title: "In print mode, a prompt file runs to its answer",
    scenarios: {
      async "with its arguments and its agent"({ open }) {
        const { workspace } = await open({
          ".github/agents/review.agent.md": "ROLE-REVIEW",
          ".github/prompts/check.prompt.md": "---\nagent: review\n---\nCheck this:",
        });
        const run = { command: "check", text: "lexer" };
        const { stdout, requests } = await workspace.print(run, [{ text: "CHECKED" }]);
        expect(requests[0].system).toContain("ROLE-REVIEW");
        expect(requests[0].text).toMatch(/Check this:\s+lexer/);
        expect(stdout).toContain("CHECKED");
      },
    },
  },
]);

import type { Support } from "@cleardesk/matrix";

/** Rows that fail for one reason, each with words of its error. */
const unsupported = (note: string, failures: Record<string, string>): Record<string, Support> =>
  Object.fromEntries(
    Object.entries(failures).map(([id, failure]) => [id, { status: "unsupported", note, failure }]),
  );

/** What goes when the host keeps its requests from the mod. Every other row holds as it does otherwise. */
export const LOST_WHEN_MANAGED = {
  ...unsupported("Requests cannot be edited, so nothing leaves them and nothing is filed.", {
    blocks: "# Rules",
    "blocks-skills": "Skill steps",
    "blocks-followed": "New ending",
    "lifecycle-file": "Modeling rule",
    "tag-warnings": "BLOCK_ID",
    "consume-once": "expected NaN",
    recall: "Nothing is filed",
    "recall-closed": "Nothing is filed",
    status: "Filed: 1",
    "discard-history": "of 200k tokens",
    "state-restart": "Rule A",
    "state-fork": "Rule A",
    "state-tree": "Rule A",
    "state-subagent": "Rule A",
    "fault-provider": "once line",
    "fault-kill": "once line",
    "fault-disk": "length of 2",
    "fault-model": "less than 128000",
    expiry: "written) line",
    "cache-mark": "a one-hour mark",
    "bound-thinking": "old line",
    "phase-hand-off": "scratch line",
  }),
  ...unsupported("The host compacts as it does without Cleardesk, with a model's summary.", {
    "random-sessions": "to be +0",
    receipt: "to deeply equal",
    "host-compaction": "to deeply equal",
    "receipt-facts": "Unresolved failures",
    "receipt-plan-mode": "Cleardesk receipt",
    "model-compaction": "EPHEMERAL",
    "small-windows": "too_few_groups",
    "switching-off": "to deeply equal",
  }),
  ...unsupported("What the host adds by itself is sent as it is.", {
    "route-lsp": "to deeply equal []",
    "route-instructions": "to deeply equal []",
    "route-system-file": "to deeply equal []",
    "route-skill-list": "to deeply equal []",
    "route-skill-error": "to deeply equal []",
    "route-started-inside": "to deeply equal []",
  }),
  ...unsupported("What was read before a directory closed stays in the history.", {
    "context-close": "CANARY",
    "route-history": "to deeply equal []",
    "route-side-question": "to deeply equal []",
    "route-compaction": "to deeply equal []",
    "route-model-summary": "to deeply equal []",
  }),
  ...unsupported("Globs close files, but the host's own git status names excluded ones.", {
    "marker-globs": "CANARY",
  }),
  ...unsupported("The run stops as it should, but `claude -p` exits with 0.", {
    "verify-one-shot": "VERIFICATION_INCOMPLETE",
  }),
  ...unsupported("A turn stops, but a request for a title is sent, and `claude -p` exits with 0.", {
    "fail-closed": "to deeply equal []",
  }),
  ...unsupported("Gates run, but a phase's blocks never leave.", {
    "phase-gate": "FIRST,SECOND,FIRST,SECOND",
  }),
  ...unsupported("These notes follow from the history, which Cleardesk does not see.", {
    stalls: "[ false, false ]",
    "assist-follows": "is stale",
    "guidance-apply-to": "[ +0, +0, +0 ]",
    "guidance-first-write": "[ +0, +0, +0 ]",
    "guidance-subagent": "to deeply equal",
    "guidance-catalogue": "null is not iterable",
  }),
  ...unsupported("The host's own instructions and lists cannot be mended, or checked for copies.", {
    "guidance-skills": "RULE-ALL",
    "guidance-rules": "[ 2, 2 ]",
    "text-encodings": "Agents:",
    "guidance-front-matter": "hosts-quote",
  }),
  ...unsupported(
    "An agent's `tools` list refuses calls, but the host's tools stay listed, and it is no subagent.",
    {
      "guidance-agents": "to deeply equal",
      "guidance-host-agents": "to deeply equal",
      "guidance-prompts": "to not include 'Write'",
    },
  ),
};

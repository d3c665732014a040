export const GIT_ACTIONS = ["status", "diff", "log", "show", "blame"] as const;

export interface GitQuery {
  readonly action: (typeof GIT_ACTIONS)[number];
  readonly revision?: string | undefined;
  readonly path?: string | undefined;
  readonly staged?: boolean | undefined;
  readonly offset?: number | undefined;
}

/** Apart from `gitView`, so that a host can list the tool without loading what runs it. */
export const GIT_VIEW_SCHEMA = {
  type: "object",
  properties: {
    action: { type: "string", enum: GIT_ACTIONS },
    revision: {
      type: "string",
      description: "A commit; A..B for diff and log; REV:path to show a file or directory",
    },
    path: { type: "string", description: "A file, directory or glob. Required for blame" },
    staged: { type: "boolean", description: "Diff what is staged" },
    offset: { type: "integer", minimum: 0, description: "Lines of output to skip" },
  },
  required: ["action"],
  additionalProperties: false,
} as const;

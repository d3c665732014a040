import type { MarkerEntry } from "@cleardesk/core/config";

/** An entry of `markers` that `init` could write. */
export interface Candidate extends MarkerEntry {
  reason: string;
  /** Whether to write it unless the user says otherwise. */
  isSure: boolean;
  /** Another agent is kept from it, which does not say that it is generated. */
  isFromIgnoreFile?: boolean;
}

/** What an entry closes, for the user. */
export const subjectOf = ({ directory, files = [] }: MarkerEntry): string =>
  directory ?? files.join(", ");

/** The glob that matches one path. A set of one letter stands for that letter. */
export const globFor = (path: string): string =>
  path.replace(/[*?{}]/g, "[$&]").replace(/^!/, "./!");

/** Dependencies and build output, which tools delete whole. */
export const DISPOSABLE =
  /^(node_modules|vendor|\.?venv|site-packages|__pycache__|Pods|dist|build|target|obj|coverage)$/;

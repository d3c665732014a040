import { byteLength } from "../../base/text/bytes.ts";

/** Something that a receipt could say. */
export interface Piece {
  /** Its forms, the shortest first, each with its rank: a lower rank gets room earlier. */
  readonly forms: readonly (readonly [rank: number, text: string])[];
}

/**
 * Chooses a form for as many pieces as fit. Among equal ranks the later piece wins, so list them
 * oldest first. A form that does not fit leaves its room to lesser ones.
 */
export function allot(pieces: readonly Piece[], budget: number): Map<Piece, string> {
  const offers = pieces
    .toReversed()
    .flatMap((piece) => piece.forms.map(([rank, text]) => ({ piece, rank, text })))
    .sort((a, b) => a.rank - b.rank);
  const chosen = new Map<Piece, string>();
  let room = budget;
  for (const { piece, text } of offers) {
    const held = chosen.get(piece);
    const cost = byteLength(text) - (held === undefined ? -1 : byteLength(held));
    if (cost > room || cost < 0) continue;
    room -= cost;
    chosen.set(piece, text);
  }
  return chosen;
}

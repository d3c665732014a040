/** Three digits at most, as in 950, 12.4k and 1.25M. `Intl` would take milliseconds to start. */
export function formatTokens(tokens: number): string {
  const rounded = Number(Math.round(tokens).toPrecision(3));
  const size = Math.abs(rounded);
  if (size >= 1e9) return `${rounded / 1e9}B`;
  if (size >= 1e6) return `${rounded / 1e6}M`;
  return size >= 1e3 ? `${rounded / 1e3}k` : String(rounded);
}

/** In cents, except that an amount below half a cent keeps a digit. */
export function formatDollars(dollars: number): string {
  const size = Math.abs(dollars);
  const digits = size < 0.005 && size >= 0.00005 ? 4 : 2;
  return `${dollars <= -0.00005 ? "-" : ""}$${size.toFixed(digits)}`;
}

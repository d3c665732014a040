/** A request's input tokens, by the price at which each is billed. */
export interface Charge {
  readonly plain: number;
  readonly read: number;
  readonly written: number;
  readonly writtenForHour: number;
}

/** As multiples of the price of plain input. */
export interface Prices {
  readonly read: number;
  readonly write: number;
}

const HOUR_WRITE = 2;

export const sizeOf = ({ plain, read, written, writtenForHour }: Charge): number =>
  plain + read + written + writtenForHour;

/** In tokens of plain input. */
export const costOf = ({ plain, read, written, writtenForHour }: Charge, prices: Prices): number =>
  plain + read * prices.read + written * prices.write + writtenForHour * HOUR_WRITE;

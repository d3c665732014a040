export interface Memoized<Value> {
  readonly inputs: readonly unknown[];
  readonly value: Value;
}

/** The last result if its inputs are the same, else a new one. */
export function memoize<Value>(
  last: Memoized<Value> | undefined,
  inputs: readonly unknown[],
  compute: () => Value,
): Memoized<Value> {
  const same =
    last?.inputs.length === inputs.length && inputs.every((input, at) => input === last.inputs[at]);
  return same ? last : { inputs, value: compute() };
}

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

/** Makes a `memoize` that keeps the last result for each owner, for as long as that is in use. */
export function memoizeByOwner<Value>() {
  const lasts = new WeakMap<object, Memoized<Value>>();
  return (owner: object, inputs: readonly unknown[], compute: () => Value): Value => {
    const last = lasts.get(owner);
    const next = memoize(last, inputs, compute);
    if (next !== last) lasts.set(owner, next);
    return next.value;
  };
}

/**
 * Remembers a function's result for as long as its argument is in use. The result must depend on
 * that object alone, or be a cache itself, so that forgetting it changes nothing but speed.
 */
export function cached<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const known = values.get(key);
    if (known !== undefined || values.has(key)) return known as Value;
    const value = compute(key);
    values.set(key, value);
    return value;
  };
}

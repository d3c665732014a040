/**
 * Keeps values while they are in use. It holds up neither the process nor the garbage collector.
 */
export class IdleMap<Key, Value> {
  /** The least recently used first. */
  readonly #entries = new Map<Key, { value: Value; used: number }>();
  readonly #idleMs: number;
  readonly #most: number;
  #isWaiting = false;

  constructor(idleMs: number, most = Number.POSITIVE_INFINITY) {
    this.#idleMs = idleMs;
    this.#most = most;
  }

  use(key: Key, create: () => Value): Value {
    const { value } = this.#entries.get(key) ?? { value: create() };
    this.#entries.delete(key);
    this.#entries.set(key, { value, used: Date.now() });
    this.#sweep();
    return value;
  }

  delete(key: Key): void {
    this.#entries.delete(key);
  }

  #sweep(): void {
    for (const [key, { used }] of this.#entries) {
      if (Date.now() - used < this.#idleMs && this.#entries.size <= this.#most) break;
      this.#entries.delete(key);
    }
    if (this.#isWaiting || this.#entries.size === 0) return;
    this.#isWaiting = true;
    setTimeout(IdleMap.#wake, this.#idleMs / 2, new WeakRef(this)).unref();
  }

  static #wake(reference: WeakRef<IdleMap<unknown, unknown>>): void {
    const map = reference.deref();
    if (!map) return;
    map.#isWaiting = false;
    map.#sweep();
  }
}

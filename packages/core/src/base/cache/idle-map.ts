import { TTLCache } from "@isaacs/ttlcache";

/** Keeps values while they are in use, and at most so many. It never keeps the process alive. */
export class IdleMap<Key, Value> extends TTLCache<Key, Value> {
  constructor(idleMs: number, most = Number.POSITIVE_INFINITY) {
    super({ ttl: idleMs, max: most });
  }

  use(key: Key, create: () => Value): Value {
    const value = this.get(key) ?? create();
    this.set(key, value);
    return value;
  }
}

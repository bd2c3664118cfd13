import { hash } from 'node:crypto';

export interface Random {
  /** A whole number from 0 up to, and not including, `limit`. */
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed always gives the same numbers. Each part of the demo has its own, so adding one changes no other. */
export function createRandom(seed: string): Random {
  let drawn = 0;
  const below = (limit: number) =>
    Number.parseInt(hash('sha256', `${seed}:${drawn++}`).slice(0, 12), 16) % limit;
  return { below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item };
}

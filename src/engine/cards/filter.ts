import type { Card } from './card.js';
import { tagKey, type Filter } from './selector.js';

/** `memory` is the value that the limit reads: current or printed. */
export function fits(filter: Filter, card: Card, memory: number): boolean {
  return (
    (filter.kind === null || card.kind === filter.kind) &&
    (filter.noInput === undefined || card.kind !== 'INPUT') &&
    (filter.maxMemory === null || memory <= filter.maxMemory) &&
    (filter.minMemory === undefined || memory >= filter.minMemory) &&
    (filter.tag === undefined || hasTag(card, filter.tag)) &&
    (filter.notTag === undefined || !hasTag(card, filter.notTag))
  );
}

function hasTag({ tags = [] }: Card, tag: string): boolean {
  const key = tagKey(tag);
  return tags.some((own) => tagKey(own) === key);
}

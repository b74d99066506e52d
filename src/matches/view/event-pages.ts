import type { MatchEvent } from '../api/event.shapes.js';

/** An event repeats each of its cards in full, so 1,000 that name 30 long cards each would come to over 150 MB. */
const MAX_CARD_CHARACTERS = 8_000_000;

const sizes = new WeakMap<object, number>();

/** How many of these events, from the first, one page has room for. At least one always fits. */
export function countThatFit(events: readonly MatchEvent[]): number {
  let room = MAX_CARD_CHARACTERS;
  const overflow = events.findIndex(({ source, cards, targets }) => {
    for (const { card } of [...(source ? [source] : []), ...cards, ...targets]) room -= sizeOf(card);
    return room < 0;
  });
  return overflow === -1 ? events.length : Math.max(overflow, 1);
}

function sizeOf(card: object): number {
  const size = sizes.get(card) ?? JSON.stringify(card).length;
  sizes.set(card, size);
  return size;
}

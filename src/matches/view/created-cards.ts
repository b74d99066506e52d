import { createHash } from 'node:crypto';
import { behaviourOf } from '../../catalogue/cards/behaviour.js';
import type { ReleasedCard } from '../../catalogue/cards/released-card.js';
import { isCreatedCard, SEATS, type Card, type Game } from '../../engine/index.js';

/** A view as the API gives it. The engine hands back the very cards that it was given, which are those of a release. */
type WithReleasedCards<T> = T extends Card ? ReleasedCard : { -readonly [Key in keyof T]: WithReleasedCards<T[Key]> };

/** Completes the cards that a Process has made up, which are in no release. Most matches have none. */
export function withReleasedCards<T>(game: Game, seen: T): WithReleasedCards<T> {
  return (SEATS.some((seat) => game.sides[seat].createdInAll > 0) ? completed(seen) : seen) as WithReleasedCards<T>;
}

function completed(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(completed);
  if ('sentences' in value && 'code' in value) return isCreatedCard(value as Card) ? asReleased(value as Card) : value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, completed(inner)]));
}

const released = new WeakMap<Card, ReleasedCard>();

function asReleased(card: Card): ReleasedCard {
  const unprinted = {
    text: '',
    flavour: null,
    imageUrl: null,
    setName: null,
    rarity: null,
    artist: null,
    retired: false,
    ...behaviourOf([]),
  };
  const known = released.get(card) ?? { ...card, id: idOf(card), tags: [...(card.tags ?? [])], ...unprinted };
  released.set(card, known);
  return known;
}

/** A UUID of version 8 that follows from the card, so that clients' caches see one card on every server. */
function idOf({ code, name }: Card): string {
  const hex = createHash('sha256').update(`${code} ${name}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

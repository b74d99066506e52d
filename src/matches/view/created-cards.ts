import { asReleased } from '../../catalogue/cards/as-released.js';
import type { ReleasedCard } from '../../catalogue/cards/released-card.js';
import { isCreatedCard, SEATS, type Card, type EventView, type Game } from '../../engine/index.js';

/** A view as the API gives it. The engine hands back the very cards that it was given, which are those of a release. */
type WithReleasedCards<T> = T extends Card ? ReleasedCard : { -readonly [Key in keyof T]: WithReleasedCards<T[Key]> };

/** Completes the cards that a Process has made up, which are in no release. Most matches have none. */
export function withReleasedCards<T>(game: Game, seen: T): WithReleasedCards<T> {
  return (SEATS.some((seat) => game.sides[seat].createdInAll > 0) ? completed(seen) : seen) as WithReleasedCards<T>;
}

/** Events outlast a take-back, so they may name a created card of which the game has no other trace. */
export function eventsWithReleasedCards(events: EventView[]): WithReleasedCards<EventView[]> {
  return completed(events) as WithReleasedCards<EventView[]>;
}

function completed(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(completed);
  if ('sentences' in value && 'code' in value) return isCreatedCard(value as Card) ? asReleased(value as Card) : value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, completed(inner)]));
}

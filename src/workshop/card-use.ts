import type { Game, Seat } from '../engine/index.js';

/** What one side of a match did with its cards, by code. */
export interface CardUse {
  /** Drawn or fetched to the Hand, the opening Hand included. Each code once. */
  readonly drawn: readonly string[];
  /** Uploaded or activated. A code for each time. */
  readonly played: readonly string[];
}

/** A card can leave a Directory without reaching the Hand, so only the events tell what was drawn. */
export function cardUseOf({ events }: Game, seat: Seat): CardUse {
  const own = events.flatMap(({ happening }) => (happening.seat === seat ? [happening] : []));
  const drawn = own.flatMap((each) => (each.type === 'DREW' || each.type === 'FETCHED' ? each.cards : []));
  const played = own.flatMap((each) => {
    if (each.type === 'ACTIVATED') return [each.source];
    return each.type === 'UPLOADED' ? each.cards : [];
  });
  return { drawn: [...new Set(drawn.map(({ card }) => card.code))], played: played.map(({ card }) => card.code) };
}

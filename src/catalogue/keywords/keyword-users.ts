import { counted, listed } from '../../engine/index.js';
import type { Release, ReleasedCard } from '../releases/release.js';
import type { Keyword } from './keyword.shapes.js';

const MAX_NAMED = 10;

/** Retired cards count, since they too can be exported, imported and brought back. */
export function cardsUsing({ name }: Keyword, { cards }: Release): ReleasedCard[] {
  return cards.filter(({ keywords }) => keywords.includes(name));
}

/** "Moth, Wasp (retired) and 3 more cards" */
export function namesOf(cards: readonly ReleasedCard[]): string {
  const names = cards.slice(0, MAX_NAMED).map(({ name, retired }) => (retired ? `${name} (retired)` : name));
  const others = cards.length - names.length;
  return listed(others > 0 ? [...names, counted(others, 'more card')] : names, 'and');
}

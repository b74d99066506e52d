import { z } from 'zod';
import { paged, type Page } from '../../platform/api/paging.js';
import { copiesAllowed } from '../formats/deck-problems.js';
import { keyOf, type Release, type ReleasedCard } from '../releases/release.js';
import { nameKey } from './card-name.js';
import { labelKey } from './labels.js';
import type { CardSearch } from './card.shapes.js';

export function searchCards(release: Release, search: CardSearch): Promise<Page<ReleasedCard>> {
  const format = search.format ? release.requireFormat(search.format) : null;
  const isSought = filterFor(search);
  const fits = (card: ReleasedCard): boolean => isSought(card) && (!format || copiesAllowed(card, format) > 0);
  return paged(search, { schema: z.string(), of: keyOf }, (after = '', take) => {
    const found: ReleasedCard[] = [];
    for (const card of release.cards) {
      if (keyOf(card) > after && fits(card)) found.push(card);
      if (found.length === take) break;
    }
    return found;
  });
}

function filterFor({ search, kind, memory, includeRetired, ...labels }: CardSearch): (card: ReleasedCard) => boolean {
  const words = (search?.toLowerCase().match(/\S+/g) ?? []).map((word) => ({ word, key: nameKey(word) || word }));
  const [setName, tag, rarity, artist] = [labels.setName, labels.tag, labels.rarity, labels.artist].map(labelKey);
  return (card) =>
    (includeRetired === true || !card.retired) &&
    card.kind === (kind ?? card.kind) &&
    card.memory === (memory ?? card.memory) &&
    (!setName || labelKey(card.setName) === setName) &&
    (!tag || card.tags.map(labelKey).includes(tag)) &&
    (!rarity || labelKey(card.rarity) === rarity) &&
    (!artist || labelKey(card.artist) === artist) &&
    words.every(
      ({ word, key }) =>
        keyOf(card).includes(key) ||
        card.code.includes(word) ||
        card.text.toLowerCase().includes(word) ||
        card.tags.some((each) => labelKey(each).includes(word)),
    );
}

import { z } from 'zod';
import { paged, type Page } from '../../platform/api/paging.js';
import { copiesAllowed } from '../formats/deck-problems.js';
import { keyOf, type Release, type ReleasedCard } from '../releases/release.js';
import { nameKey, withoutAccents } from './card-name.js';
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
  const words = (folded(search ?? '').match(/\S+/g) ?? []).map((word) => ({ word, key: nameKey(word) || word }));
  const [setName, tag, rarity, artist] = [labels.setName, labels.tag, labels.rarity, labels.artist].map(labelKey);
  return (card) =>
    (includeRetired === true || !card.retired) &&
    card.kind === (kind ?? card.kind) &&
    card.memory === (memory ?? card.memory) &&
    (!setName || labelKey(card.setName) === setName) &&
    (!tag || card.tags.map(labelKey).includes(tag)) &&
    (!rarity || labelKey(card.rarity) === rarity) &&
    (!artist || labelKey(card.artist) === artist) &&
    words.every(({ word, key }) => {
      const { name, rest } = searchedIn(card);
      return name.includes(key) || rest.includes(word);
    });
}

function folded(text: string): string {
  return withoutAccents(text.toLowerCase());
}

const searched = new WeakMap<ReleasedCard, { name: string; rest: string }>();

/** Its name's key, and its code, text and tags, all without accents. */
function searchedIn(card: ReleasedCard): { name: string; rest: string } {
  const texts = searched.get(card) ?? {
    name: withoutAccents(keyOf(card)),
    rest: folded([card.code, card.text, ...card.tags].join(' ')),
  };
  searched.set(card, texts);
  return texts;
}

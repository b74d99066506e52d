import { createHash } from 'node:crypto';
import { printText, type Card } from '../../engine/index.js';
import { behaviourOf } from './behaviour.js';
import type { ReleasedCard } from './released-card.js';

const UNPRINTED = { flavour: null, imageUrl: null, setName: null, rarity: null, artist: null, retired: false };

const released = new WeakMap<Card, ReleasedCard>();

/** What the API shows of a card that is in no release: one that a Process has made up, or one of a playtest. */
export function asReleased(card: Card): ReleasedCard {
  let known = released.get(card);
  if (!known) {
    const text = printText(card.sentences);
    known = {
      ...card,
      id: idOf(card, text),
      text,
      tags: [...(card.tags ?? [])],
      ...UNPRINTED,
      ...behaviourOf(card.sentences),
    };
    released.set(card, known);
  }
  return known;
}

/** A UUID of version 8 that follows from the card, so that clients' caches see one card on every server. */
function idOf({ code, name, kind, memory, tags }: Card, text: string): string {
  const hex = createHash('sha256')
    .update(JSON.stringify([code, name, kind, memory, tags, text]))
    .digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

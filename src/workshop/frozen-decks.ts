import { storedSentences } from '../catalogue/cards/released-card.js';
import { listed, type Card, type Deck } from '../engine/index.js';
import type { PlaytestDeck } from './workshop.shapes.js';

/* Playtests and deck searches store these as JSON, so they are a stored format. */

/** A card as the draft had it when a run was asked for. */
export interface FrozenCard extends Card {
  readonly draft?: true;
}

export interface NamedDeck {
  readonly name: string;
  readonly starterId?: string;
  readonly deck: readonly { readonly card: FrozenCard; readonly count: number }[];
}

export function readFrozenCard(card: FrozenCard): FrozenCard {
  return { ...card, sentences: storedSentences(card) };
}

export function readFrozenDeck({ deck, ...rest }: NamedDeck): NamedDeck {
  return { ...rest, deck: deck.map(({ card, count }) => ({ card: readFrozenCard(card), count })) };
}

export function entriesOf(deck: NamedDeck['deck']): PlaytestDeck['entries'] {
  return deck.map(({ card: { code, name, draft = false }, count }) => ({ code, name, count, draft }));
}

export function toPlaytestDeck({ name, starterId, deck }: NamedDeck): PlaytestDeck {
  return { name, starterId: starterId ?? null, entries: entriesOf(deck) };
}

export function sizeOf(deck: Deck): number {
  return deck.reduce((size, { count }) => size + count, 0);
}

export function deckNames(decks: readonly { name: string }[]): string {
  return listed(decks.map(({ name }) => name));
}

import { readSentences, type Card as RulesCard, type Sentence } from '../../engine/index.js';
import type { CardRevision, Prisma } from '../../platform/database/prisma.js';
import { behaviourOf } from './behaviour.js';
import type { Card } from './card.shapes.js';
import type { CheckedCard } from './check-card.js';

/** A card as both the API and the rules see it. */
export type ReleasedCard = Card & RulesCard;

/** What an admin has written of a card. A change to any of it makes a new revision. */
export type CardContent = CheckedCard & { readonly retired: boolean };

type CardFields = Omit<CardContent, 'sentences'>;

export function cardOf(revision: CardRevision): ReleasedCard {
  const sentences = storedSentences(revision);
  return { id: revision.id, ...fieldsOf(revision), sentences, ...behaviourOf(sentences) };
}

/** Throws if the stored JSON is damaged, or was written by a later release. */
export function storedSentences({ code, sentences }: { code: string; sentences: unknown }): Sentence[] {
  const read = readSentences(sentences);
  if (read === null) throw new Error(`The stored card "${code}" is damaged, or from a later release of system-ccg.`);
  return read;
}

export function revisionOf(card: CardContent): Prisma.CardRevisionCreateManyInput {
  return { ...fieldsOf(card), sentences: card.sentences as unknown as Prisma.InputJsonArray };
}

function fieldsOf(card: CardFields): CardFields {
  const { code, name, kind, memory, text, flavour, imageUrl, setName, retired, tags, rarity, artist } = card;
  return { code, name, kind, memory, text, flavour, imageUrl, setName, retired, tags, rarity, artist };
}

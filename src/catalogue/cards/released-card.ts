import {
  printOperation,
  readSentences,
  type Card as RulesCard,
  type Operation,
  type Sentence,
} from '../../engine/index.js';
import type { CardRevision, Prisma } from '../../platform/database/prisma.js';
import type { Behaviour, Card } from './card.shapes.js';
import type { CheckedCard } from './check-card.js';

/** A card as both the API and the rules see it. */
export type ReleasedCard = Card & RulesCard;

/** What an admin has written of a card. A change to any of it makes a new revision. */
export type CardContent = CheckedCard & { readonly retired: boolean };

export function cardOf(revision: CardRevision): ReleasedCard {
  const { id, code, name, kind, memory, text, flavour, imageUrl, setName, retired } = revision;
  const sentences = storedSentences(revision);
  const behaviour = behaviourOf(sentences);
  return { id, code, name, kind, memory, text, flavour, imageUrl, setName, retired, sentences, ...behaviour };
}

/** Throws if the stored JSON is damaged, or was written by a later release. */
export function storedSentences({ code, sentences }: { code: string; sentences: unknown }): Sentence[] {
  const read = readSentences(sentences);
  if (read === null) throw new Error(`The stored card "${code}" is damaged, or from a later release of system-ccg.`);
  return read;
}

export function revisionOf(card: CardContent): Prisma.CardRevisionCreateManyInput {
  const { code, name, kind, memory, text, flavour, imageUrl, setName, retired } = card;
  const sentences = card.sentences as unknown as Prisma.InputJsonArray;
  return { code, name, kind, memory, text, flavour, imageUrl, setName, retired, sentences };
}

export function behaviourOf(sentences: readonly Sentence[]): Behaviour {
  const behaviour: Behaviour = { traits: [], processes: [] };
  for (const sentence of sentences) {
    if (sentence.type === 'TRAIT') behaviour.traits.push(sentence.trait);
    else
      behaviour.processes.push({ trigger: sentence.trigger, operations: sentence.operations.map(describeOperation) });
  }
  return behaviour;
}

function describeOperation(operation: Operation): Behaviour['processes'][number]['operations'][number] {
  return { amount: null, selector: null, ...operation, text: printOperation(operation) };
}

import { type Card as RulesCard, type Operation, printOperation, type Sentence } from '../engine/index.js';
import type { CardRevision, Prisma } from '../platform/database/prisma.js';
import type { Behaviour, Card } from './card.shapes.js';
import type { CheckedCard } from './card-input.js';

/** A card as both the API and the rules see it. */
export type ReleasedCard = Card & RulesCard;

/** What an admin has written of a card. A change to any of it makes a new revision. */
export type CardContent = CheckedCard & { readonly retired: boolean };

export function cardOf(revision: CardRevision): ReleasedCard {
  const { id, code, name, kind, memory, text, flavour, imageUrl, setName, retired } = revision;
  const sentences = revision.sentences as unknown as Sentence[];
  const behaviour = behaviourOf(sentences);
  return { id, code, name, kind, memory, text, flavour, imageUrl, setName, retired, sentences, ...behaviour };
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
    else behaviour.processes.push({ trigger: sentence.trigger, operations: sentence.operations.map(spelledOut) });
  }
  return behaviour;
}

function spelledOut(operation: Operation): Behaviour['processes'][number]['operations'][number] {
  return { amount: null, selector: null, ...operation, text: printOperation(operation) };
}

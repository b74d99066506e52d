import { KIND_NAMES, type Card, type CardKind } from './card.js';

/** No written card's code can have a colon. */
const PREFIX = 'created:';

const made = new WeakMap<object, Card>();

/** The card of a Program that an operation creates. The same operation always gives the same object. */
export function createdCard(recipe: { kind: CardKind; tag?: string; memory: number }): Card {
  let card = made.get(recipe);
  if (card === undefined) {
    const { kind, tag, memory } = recipe;
    const tags = tag === undefined ? [] : [tag];
    const code = PREFIX + [KIND_NAMES[kind], memory, ...tags].join(':').toLowerCase();
    card = { code, name: [...tags, KIND_NAMES[kind]].join(' '), kind, memory, tags, sentences: [] };
    made.set(recipe, card);
  }
  return card;
}

/** Whether the card was made up by an operation, and so is in no release. A copy keeps the card of its original. */
export function isCreatedCard({ code }: Card): boolean {
  return code.startsWith(PREFIX);
}

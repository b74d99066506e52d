import { nameKey } from '../../catalogue/cards/card-name.js';
import { checkCard } from '../../catalogue/cards/check-card.js';
import { requireUnderTagLimit, withTags } from '../../catalogue/cards/lexicon.js';
import type { Release } from '../../catalogue/releases/release.js';
import { checkKeyword, keywordKey } from '../../engine/index.js';
import { invalidFields } from '../../platform/errors.js';
import type { CardSet } from './sets.js';

/**
 * What to add to a catalogue so that it has a set. Whatever the catalogue has stays as it is: a card, keyword or starter
 * deck of the set whose code or name is taken gets the set's name added to it.
 */
export function fitSet(set: CardSet, setName: string, catalogue: Release): CardSet {
  const unused = (name: string, others: readonly { name: string }[]): string =>
    others.some((other) => nameKey(other.name) === nameKey(name)) ? `${name} (${setName})` : name;
  const codeOf = (code: string): string => (catalogue.card(code) ? `${code}-${setName.toLowerCase()}` : code);

  const lacking = set.keywords.filter(({ name, text }) => catalogue.keyword(keywordKey(name))?.text !== text);
  const renamed = lacking.filter(
    (each) => catalogue.keyword(keywordKey(each.name)) ?? !checkKeyword(each, catalogue.labels.tags).ok,
  );
  const keywords = lacking.map((each) =>
    renamed.includes(each) ? { ...each, name: `${setName} ${each.name}` } : each,
  );
  const lexicon = withTags(
    { ...catalogue.lexicon, keywords: [...catalogue.keywords, ...keywords] },
    set.cards.flatMap(({ tags }) => tags),
  );
  requireUnderTagLimit(catalogue.lexicon, lexicon);

  const cards = set.cards.map((card) => {
    const text = renamed.reduce((each, { name }) => each.replaceAll(name, `${setName} ${name}`), card.text);
    const checked = checkCard(
      { ...card, code: codeOf(card.code), name: unused(card.name, catalogue.cards), text },
      lexicon,
    );
    if (!checked.ok) throw invalidFields(checked.mistakes);
    return { ...checked.card, retired: false };
  });
  const starterDecks = set.starterDecks
    .filter(({ id }) => !catalogue.starterDeck(id))
    .map((deck) => ({
      ...deck,
      name: unused(deck.name, catalogue.starterDecks),
      entries: deck.entries.map(({ code, count }) => ({ code: codeOf(code), count })),
    }));
  return { cards, keywords, starterDecks };
}

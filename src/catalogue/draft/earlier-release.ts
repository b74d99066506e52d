import { keywordKey } from '../../engine/index.js';
import { mapYielding } from '../../platform/map-yielding.js';
import { nameKey } from '../cards/card-name.js';
import { CARD_LIMITS, checkCard } from '../cards/check-card.js';
import { Release, type ReleasedCard } from '../releases/release.js';

/**
 * The catalogue as `earlier` had it. No release ever loses a card or a format, since decks name them, so those that came
 * later are retired; and the keywords that came later stay, since those cards use them.
 */
export async function returnTo(earlier: Release, current: Release): Promise<Release> {
  const keywords = [...earlier.keywords, ...current.keywords.filter(({ name }) => !earlier.keyword(keywordKey(name)))];
  const laterCards = current.cards.filter(({ code }) => !earlier.card(code));
  const laterFormats = current.formats.filter(({ code }) => !earlier.format(code));
  const recompiled = await mapYielding(laterCards, (card): ReleasedCard => {
    const check = card.keywords.length > 0 ? checkCard(card, { ...current.lexicon, keywords }) : null;
    return check?.ok ? { ...card, ...check.card } : card;
  });
  return new Release(current.number + 1, {
    cards: [...earlier.cards, ...retiredBeside(earlier.cards, recompiled)],
    formats: [...earlier.formats, ...retiredBeside(earlier.formats, laterFormats)],
    starterDecks: earlier.starterDecks,
    keywords,
  });
}

/** One that has since taken the name of a returning one gives it back. */
function retiredBeside<T extends { code: string; name: string }>(returning: readonly T[], later: readonly T[]): T[] {
  const taken = new Set(returning.map(({ name }) => nameKey(name)));
  return later.map((each) => {
    const suffix = ` (${each.code})`;
    const name = taken.has(nameKey(each.name))
      ? each.name.slice(0, CARD_LIMITS.name - suffix.length) + suffix
      : each.name;
    return { ...each, name, retired: true };
  });
}

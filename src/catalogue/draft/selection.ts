import { isDeepStrictEqual } from 'node:util';
import { keywordKey } from '../../engine/index.js';
import { groupBy } from '../../platform/collections.js';
import { ApiError } from '../../platform/errors.js';
import { nameKey } from '../cards/card-name.js';
import type { Problem } from '../formats/problem.shapes.js';
import { cardsUsing, namesOf } from '../keywords/keyword-users.js';
import { Release } from '../releases/release.js';
import type { DraftSelection } from './draft-input.shapes.js';
import { type Draft, type Part, partKey } from './draft.js';
import { publishProblems } from './publish-problems.js';
import { PART_NOUNS } from './put-parts.js';

/** What publishing only some of the draft's changes would make, and what would keep it from being published. */
export function select(draft: Draft, only: DraftSelection): { release: Release; problems: Problem[] } {
  const { current, next } = draft;
  const cards = (only.cards ?? []).map((code) => draft.drafted.get(code)?.card ?? refuseUnchanged('card', code));
  const changed = draft.draftedParts();
  const parts = <T>(
    part: Part,
    chosen: readonly string[],
    [published, drafted]: [readonly T[], readonly T[]],
    idOf: (each: T) => string,
  ): T[] => {
    for (const id of chosen) if (!changed.includes(partKey(part, id))) refuseUnchanged(PART_NOUNS[part], id);
    const ids = new Set([...published, ...drafted].map(idOf));
    return [...ids].flatMap((id) => (chosen.includes(id) ? drafted : published).filter((each) => idOf(each) === id));
  };

  const keywords = (only.keywords ?? []).map(keywordKey);
  if ([cards, only.formats, only.starterDecks, keywords].every((list) => !list?.length)) {
    throw new ApiError('BAD_USER_INPUT', 'Choose at least one change to publish.');
  }
  const release = new Release(next.number, {
    cards: [...current.cards, ...cards],
    formats: parts('format', only.formats ?? [], [current.formats, next.formats], ({ code }) => code),
    starterDecks: parts(
      'starterDeck',
      only.starterDecks ?? [],
      [current.starterDecks, next.starterDecks],
      ({ id }) => id,
    ),
    keywords: parts('keyword', keywords, [current.keywords, next.keywords], ({ name }) => keywordKey(name)),
  });
  return {
    release,
    problems: [...publishProblems(release), ...keywordProblems(release, draft), ...nameProblems(release)],
  };
}

function refuseUnchanged(noun: string, id: string): never {
  throw new ApiError('BAD_USER_INPUT', `The draft has no change to the ${noun} "${id}".`);
}

/** A card holds the meanings of its keywords, so a changed keyword and the cards that use it go out together. */
function keywordProblems(release: Release, { current, next, drafted }: Draft): Problem[] {
  const keywords = new Map([...current.keywords, ...next.keywords].map((keyword) => [keyword.name, keyword]));
  return [...keywords.values()].flatMap((keyword) => {
    const key = keywordKey(keyword.name);
    const astray = cardsUsing(keyword, release).filter((card) => {
      const compiledWith = card === next.card(card.code) ? next : current;
      return drafted.has(card.code) && !isDeepStrictEqual(compiledWith.keyword(key), release.keyword(key));
    });
    const message = `Publish the keyword ${keyword.name} together with ${namesOf(astray)}.`;
    return astray.length > 0 ? [{ code: 'KEYWORD_APART', message, line: null }] : [];
  });
}

/** The draft has no two things of one name, but a name may have passed from one that is left behind. */
function nameProblems({ cards, formats, starterDecks }: Release): Problem[] {
  return Object.entries({ cards, formats, 'starter decks': starterDecks }).flatMap(([plural, named]) =>
    [...groupBy<{ name: string }>(named, ({ name }) => nameKey(name)).values()].flatMap(([first, second]) => {
      const message = `Two ${plural} would be called ${first?.name}. Publish the changes to both.`;
      return second ? [{ code: 'DUPLICATE_NAME', message, line: null }] : [];
    }),
  );
}

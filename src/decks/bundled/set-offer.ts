import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { DraftStore } from '../../catalogue/draft/draft-store.js';
import { type Draft, partKey } from '../../catalogue/draft/draft.js';
import { putCards, requireUnderCardLimit } from '../../catalogue/draft/put-cards.js';
import { putParts, withPart } from '../../catalogue/draft/put-parts.js';
import type { Release } from '../../catalogue/releases/release.js';
import { keywordKey } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { fitSet } from './fit-set.js';
import type { OfferedSet } from './set-offer.shapes.js';
import { type CardSet, readSecondSet, SECOND_SET_NAME } from './sets.js';

/** An installation from before the second set gets it only when an admin asks, and then in the draft. */
@Injectable()
export class SetOffer {
  constructor(private readonly drafts: DraftStore) {}

  async offered(): Promise<OfferedSet[]> {
    const set = await readSecondSet();
    if (holds(await this.drafts.asRelease(), set)) return [];
    return [{ name: SECOND_SET_NAME, cards: set.cards.length, starterDecks: set.starterDecks.map(({ name }) => name) }];
  }

  async draft(admin: Host, name: string): Promise<true> {
    if (name.toLowerCase() !== SECOND_SET_NAME.toLowerCase()) {
      throw new ApiError('NOT_FOUND', `No set of that name comes with the server. There is ${SECOND_SET_NAME}.`);
    }
    const set = await readSecondSet();
    return this.drafts.change(admin, async (draft: Draft, tx) => {
      const { next } = draft;
      if (holds(next, set)) throw new ApiError('CONFLICT', `The draft already has ${SECOND_SET_NAME}.`);
      const { cards, keywords, starterDecks } = fitSet(set, SECOND_SET_NAME, next);
      requireUnderCardLimit(cards, draft);
      const parts = {
        keywords: keywords.reduce((all, each) => withPart('keyword', all, undefined, each), next.keywords),
        starterDecks: starterDecks.reduce(
          (all, each) => withPart('starterDeck', all, undefined, each),
          next.starterDecks,
        ),
      };
      const keys = [
        ...keywords.map((each) => partKey('keyword', keywordKey(each.name))),
        ...starterDecks.map(({ id }) => partKey('starterDeck', id)),
      ];
      await putCards(cards, admin, draft, tx);
      await putParts(parts, keys, admin, draft, tx);
      return {
        result: true,
        act: { act: 'SET_DRAFTED', subject: SECOND_SET_NAME, text: `Added the set ${SECOND_SET_NAME} to the draft.` },
      };
    });
  }
}

/** An admin may have edited the set, or published only part of it, so one of its cards or starter decks is enough. */
function holds(catalogue: Release, { cards, starterDecks }: CardSet): boolean {
  return (
    starterDecks.some(({ id }) => catalogue.starterDeck(id)) ||
    cards.some(({ code }) => catalogue.card(code)?.setName === SECOND_SET_NAME)
  );
}

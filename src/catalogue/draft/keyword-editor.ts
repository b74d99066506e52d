import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { Host } from '../../accounts/account.shapes.js';
import { checkKeyword, counted, keywordKey, type Lexicon } from '../../engine/index.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { mapYielding } from '../../platform/map-yielding.js';
import { checkCard } from '../cards/check-card.js';
import type { CardContent } from '../cards/released-card.js';
import { cardsUsing, namesOf } from '../keywords/keyword-users.js';
import type { Keyword } from '../keywords/keyword.shapes.js';
import type { ReleasedCard } from '../releases/release.js';
import type { KeywordInput, SeenDraft } from './draft-input.shapes.js';
import { DraftStore } from './draft-store.js';
import { type Draft, partKey } from './draft.js';
import { putCards } from './put-cards.js';
import { putParts, withPart } from './put-parts.js';

interface Definition {
  readonly keyword: Keyword;
  /** All those of the draft, with this one. */
  readonly keywords: Keyword[];
  readonly recompiled: CardContent[];
}

/** Changes to the draft's keywords. Every card of the draft always holds the draft's definition of those it uses. */
@Injectable()
export class KeywordEditor {
  constructor(private readonly drafts: DraftStore) {}

  write(admin: Host, input: KeywordInput): Promise<Keyword> {
    return this.drafts.changeAsPlanned(
      admin,
      (draft) => define(input, admin, draft),
      async ({ keyword, keywords, recompiled }, draft, tx) => {
        if (isDeepStrictEqual(keywords, draft.next.keywords)) return { result: keyword };

        await putParts({ keywords }, partKey('keyword', keywordKey(keyword.name)), admin, draft, tx);
        await putCards(recompiled, admin, draft, tx);
        const effect = recompiled.length > 0 ? `, which changed ${counted(recompiled.length, 'card')}` : '';
        const text = `Wrote the keyword ${keyword.name} in the draft${effect}.`;
        return { result: keyword, act: { act: 'KEYWORD_DRAFTED', subject: keyword.name, text } };
      },
    );
  }

  remove(admin: Host, name: string, { draftVersion }: SeenDraft): Promise<true> {
    return this.drafts.change(admin, async (draft, tx) => {
      const key = keywordKey(name);
      draft.requirePartUnchanged('keyword', key, admin, draftVersion);
      const keyword = draft.next.keyword(key);
      if (!keyword) throw notFound('keyword in the draft');
      const users = cardsUsing(keyword, draft.next);
      if (users.length > 0) {
        const message = `${keyword.name} is in the text of ${namesOf(users)}. Take it out there first.`;
        throw new ApiError('BAD_USER_INPUT', message, { cards: users.map(({ code, name }) => ({ code, name })) });
      }

      const keywords = draft.next.keywords.filter((other) => other !== keyword);
      await putParts({ keywords }, partKey('keyword', key), admin, draft, tx);
      const text = `Removed the keyword ${keyword.name} from the draft.`;
      return { result: true, act: { act: 'KEYWORD_REMOVED', subject: keyword.name, text } };
    });
  }
}

async function define(input: KeywordInput, admin: Host, draft: Draft): Promise<Definition> {
  const { next } = draft;
  const checked = checkKeyword(input, next.labels.tags);
  if (!checked.ok) {
    const { field, message, inText } = checked;
    const mistakes = [{ field, code: inText?.code ?? 'INVALID_VALUE', message, inText }];
    throw new ApiError('BAD_USER_INPUT', message, { mistakes });
  }

  const keyword = { ...checked.keyword, kinds: checked.kinds };
  const key = keywordKey(keyword.name);
  draft.requirePartUnchanged('keyword', key, admin, input.draftVersion);
  const before = next.keyword(key);
  const keywords = withPart('keyword', next.keywords, before, keyword);
  const users = before && !isDeepStrictEqual(before, keyword) ? cardsUsing(before, next) : [];
  return { keyword, keywords, recompiled: await recompile(users, { ...next.lexicon, keywords }) };
}

/** Refuses unless every card still compiles. */
async function recompile(cards: readonly ReleasedCard[], lexicon: Lexicon): Promise<CardContent[]> {
  const checks = await mapYielding(cards, (card) => ({ card, check: checkCard(card, lexicon) }));
  const broken = checks.flatMap(({ card, check }) => (check.ok ? [] : [{ card, why: check.mistakes[0]?.message }]));
  const [first] = broken;
  if (first) {
    const names = namesOf(broken.map(({ card }) => card));
    const message = `This meaning does not fit ${names}. Choose another, or change the text there first. ${first.card.name}: ${first.why}`;
    const details = broken.map(({ card: { code, name }, why }) => ({ code, name, message: why }));
    throw new ApiError('BAD_USER_INPUT', message, { cards: details });
  }
  return checks.flatMap(({ card, check }) => (check.ok ? [{ ...check.card, retired: card.retired }] : []));
}

import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { Host } from '../../accounts/account.shapes.js';
import { keywordKey } from '../../engine/index.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError, invalidFields, notFound } from '../../platform/errors.js';
import { nameKey } from '../cards/card-name.js';
import type { Card } from '../cards/card.shapes.js';
import { checkCard } from '../cards/check-card.js';
import { behaviourOf } from '../cards/behaviour.js';
import { requireUnderTagLimit, withTags } from '../cards/lexicon.js';
import { type CardContent } from '../cards/released-card.js';
import { keyOf, type ReleasedCard } from '../releases/release.js';
import { changedFields } from '../sheets/codec/index.js';
import { UnfinishedCardsService } from '../unfinished/unfinished-cards.service.js';
import type { CardInput, SeenCard } from './draft-input.shapes.js';
import { DraftStore, type DraftChange } from './draft-store.js';
import type { Draft } from './draft.js';
import { dropCards, putCards, requireUnderCardLimit } from './put-cards.js';

/** Changes to single cards of the draft. */
@Injectable()
export class CardEditor {
  constructor(
    private readonly drafts: DraftStore,
    private readonly unfinished: UnfinishedCardsService,
  ) {}

  write(admin: Host, input: CardInput): Promise<Card> {
    return this.drafts.change(admin, async (draft, tx) => {
      draft.requireCardUnchanged(input.code, admin, input.basedOn);
      const card = contentOf(input, draft);
      requireFreeName(card, draft);
      requireUnderCardLimit([card], draft);
      await this.unfinished.finish([card], admin, tx);
      return put(card, admin, draft, tx);
    });
  }

  retire(admin: Host, code: string, { basedOn }: SeenCard): Promise<Card> {
    return this.drafts.change(admin, (draft, tx) => {
      const card = draft.next.card(code);
      if (!card) throw notFound('card');
      draft.requireCardUnchanged(code, admin, basedOn);
      return put({ ...card, retired: true }, admin, draft, tx);
    });
  }

  revert(admin: Host, code: string, { basedOn }: SeenCard): Promise<true> {
    return this.drafts.change(admin, async (draft, tx) => {
      const drafted = draft.drafted.get(code)?.card;
      if (!drafted) throw notFound('drafted card');
      draft.requireCardUnchanged(code, admin, basedOn);
      const published = draft.current.card(code);
      if (published) {
        requireFreeName(published, draft);
        requireKeywordsAsPublished(published, draft);
      }
      await dropCards([drafted], tx);
      const text = `Took the change to ${drafted.name} out of the draft.`;
      return { result: true, act: { act: 'CARD_REVERTED', subject: code, text } };
    });
  }
}

function contentOf(input: CardInput, { next }: Draft): CardContent {
  const before = next.card(input.code);
  const { flavour = before?.flavour, imageUrl = before?.imageUrl, setName = before?.setName } = input;
  const { tags = before?.tags, rarity = before?.rarity, artist = before?.artist } = input;
  const lexicon = withTags(next.lexicon, tags ?? []);
  const checked = checkCard({ ...input, flavour, imageUrl, setName, tags, rarity, artist }, lexicon, before);
  if (!checked.ok) throw invalidFields(checked.mistakes);
  requireUnderTagLimit(next.lexicon, lexicon);
  return { ...checked.card, retired: input.retired ?? before?.retired ?? false };
}

function requireFreeName({ code, name }: CardContent, { next }: Draft): void {
  const key = nameKey(name);
  const holder = next.cards.find((card) => keyOf(card) === key && card.code !== code);
  if (!holder) return;
  const message = `A deck list could not tell "${name}" from the card "${holder.name}" (${holder.code}). Rename one.`;
  throw invalidFields([{ field: 'name', code: 'DUPLICATE_NAME', message }]);
}

/** A published card holds the published definitions, which must not return to a draft that has others. */
function requireKeywordsAsPublished({ name, keywords }: ReleasedCard, { current, next }: Draft): void {
  const changed = keywords.find(
    (each) => !isDeepStrictEqual(current.keyword(keywordKey(each)), next.keyword(keywordKey(each))),
  );
  if (!changed) return;
  throw new ApiError(
    'BAD_USER_INPUT',
    `The published ${name} uses the keyword ${changed}, which the draft has changed or removed. Put the keyword back as it was first, or edit the card.`,
  );
}

async function put(card: CardContent, admin: Host, draft: Draft, tx: Queryable): Promise<DraftChange<Card>> {
  const before = draft.next.card(card.code);
  if (before && changedFields(before, card).length === 0) return { result: before };

  const [id = ''] = await putCards([card], admin, draft, tx);
  const [act, verb] = card.retired && !before?.retired ? ['CARD_RETIRED', 'Retired'] : ['CARD_DRAFTED', 'Wrote'];
  return {
    result: { ...card, id, ...behaviourOf(card.sentences) },
    act: { act, subject: card.code, text: `${verb} ${card.name} in the draft.` },
  };
}

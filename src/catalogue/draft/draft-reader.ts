import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { keywordKey, warningsAbout } from '../../engine/index.js';
import { mapPage, paged, type Page, type PageArgs } from '../../platform/api/paging.js';
import { searchCards } from '../cards/card-search.js';
import type { Card, CardLabels, CardSearch } from '../cards/card.shapes.js';
import type { Problem } from '../formats/problem.shapes.js';
import { setsIn } from '../formats/sets.js';
import { listingOf, starterDecksOf } from '../formats/starter-decks.js';
import { keyOf } from '../releases/release.js';
import { changedFields } from '../sheets/codec/index.js';
import type { DraftSelection } from './draft-input.shapes.js';
import { DraftStore } from './draft-store.js';
import type { DraftedCard } from './draft.js';
import type { CardChange, Change, DraftOverview } from './draft.shapes.js';
import { publishProblems } from './publish-problems.js';
import { select } from './selection.js';

/** What admins see of the draft, and of its difference from the current release. */
@Injectable()
export class DraftReader {
  constructor(private readonly drafts: DraftStore) {}

  async overview(): Promise<DraftOverview> {
    const { version, current, next, drafted } = await this.drafts.read();
    return {
      version,
      release: next.number,
      changedCards: drafted.size,
      formats: [...next.formats],
      formatChanges: differences(current.formats, next.formats, ({ code }) => code),
      starterDecks: starterDecksOf(next),
      starterDeckChanges: differences(current.starterDecks, next.starterDecks, ({ id }) => id).map(
        ({ change, before, after }) => ({
          change,
          before: before && listingOf(before, current),
          after: after && listingOf(after, next),
        }),
      ),
      keywords: [...next.keywords],
      keywordChanges: differences(current.keywords, next.keywords, ({ name }) => keywordKey(name)),
      sets: setsIn(next),
      problems: publishProblems(next),
    };
  }

  async problemsOf(only: DraftSelection): Promise<Problem[]> {
    return select(await this.drafts.read(), only).problems;
  }

  async cards(search: CardSearch): Promise<Page<Card>> {
    return searchCards(await this.drafts.asRelease(), search);
  }

  async labels(): Promise<CardLabels> {
    return (await this.drafts.asRelease()).labels;
  }

  async card(code: string): Promise<Card | null> {
    return (await this.drafts.asRelease()).card(code) ?? null;
  }

  async cardChanges(args: PageArgs): Promise<Page<CardChange>> {
    const { current, next, drafted } = await this.drafts.read();
    const changed = next.cards.flatMap(({ code }) => drafted.get(code) ?? []);
    const page = await paged(
      args,
      { schema: z.string(), of: ({ card }: DraftedCard) => keyOf(card) },
      (after = '', take) => changed.filter(({ card }) => keyOf(card) > after).slice(0, take),
    );
    return mapPage(page, ({ card: after, author }) => {
      const before = current.card(after.code) ?? null;
      const fields = before ? changedFields(before, after) : [];
      const warnings = warningsAbout(after.kind, after.sentences, next.labels.tags);
      return { change: changeBetween(before, after), before, after, fields, warnings, author };
    });
  }
}

interface Retirable {
  readonly name: string;
  readonly retired?: boolean;
}

function changeBetween(before: Retirable | null, after: Retirable | null): Change {
  if (!before) return 'ADDED';
  return !after || (after.retired && !before.retired) ? 'RETIRED' : 'CHANGED';
}

function differences<T extends Retirable>(
  published: readonly T[],
  drafted: readonly T[],
  idOf: (part: T) => string,
): { change: Change; before: T | null; after: T | null }[] {
  return [...new Set([...published, ...drafted].map(idOf))].flatMap((id) => {
    const before = published.find((part) => idOf(part) === id) ?? null;
    const after = drafted.find((part) => idOf(part) === id) ?? null;
    return isDeepStrictEqual(before, after) ? [] : [{ change: changeBetween(before, after), before, after }];
  });
}

import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Host } from '../../accounts/account.shapes.js';
import { ApiError, invalidField, notFound } from '../../platform/errors.js';
import { type Format, STANDARD } from '../formats/format.shapes.js';
import { knownSets } from '../formats/sets.js';
import { listingOf } from '../formats/starter-decks.js';
import type { StarterDeck } from '../releases/release.js';
import type { StarterDeckListing } from '../releases/release.shapes.js';
import type { FormatInput, SeenDraft, StarterDeckInput } from './draft-input.shapes.js';
import { DraftStore } from './draft-store.js';
import { type Draft, partKey } from './draft.js';
import { putParts, reverted, withPart } from './put-parts.js';

/** Changes to the draft's formats and starter decks. */
@Injectable()
export class PartEditor {
  constructor(private readonly drafts: DraftStore) {}

  writeFormat(admin: Host, { draftVersion, ...input }: FormatInput): Promise<Format> {
    return this.drafts.change(admin, async (draft, tx) => {
      const { code } = input;
      draft.requirePartUnchanged('format', code, admin, draftVersion);
      const before = draft.next.format(code);
      const limits = input.limits ?? before?.limits ?? [];
      const firstSeatHandicap = input.firstSeatHandicap ?? before?.firstSeatHandicap ?? 0;
      const sets = input.sets ? knownSets(input.sets, draft.next) : (before?.sets ?? []);
      const format = { ...input, limits, firstSeatHandicap, sets, retired: input.retired ?? before?.retired ?? false };
      if (firstSeatHandicap >= format.systemPoints) {
        throw invalidField('firstSeatHandicap', 'The handicap must leave the first seat at least 1 System Point.');
      }
      if (format.retired && code === STANDARD) {
        throw new ApiError('BAD_USER_INPUT', 'Standard is the default format, so it cannot be retired.');
      }
      draft.next.requireCards(limits);

      // A published format stays readable, for the decks that name it. Nothing names one that never was.
      const formats =
        format.retired && !draft.current.format(code)
          ? draft.next.formats.filter((other) => other !== before)
          : withPart('format', draft.next.formats, before, format);
      await putParts({ formats }, partKey('format', code), admin, draft, tx);
      const [act, verb] = format.retired ? ['FORMAT_RETIRED', 'Retired'] : ['FORMAT_DRAFTED', 'Wrote'];
      return { result: format, act: { act, subject: code, text: `${verb} the format ${format.name} in the draft.` } };
    });
  }

  writeStarterDeck(admin: Host, input: StarterDeckInput): Promise<StarterDeckListing> {
    return this.drafts.change(admin, async (draft, tx) => {
      const before = input.deckId ? starterDeckToChange(input.deckId, admin, draft, input) : undefined;
      const { id = randomUUID(), format = STANDARD } = before ?? {};
      const deck = { id, name: input.name, format: input.format ?? format, entries: input.entries };
      draft.next.requireCards(deck.entries);
      draft.next.requireFormat(deck.format);

      const starterDecks = withPart('starterDeck', draft.next.starterDecks, before, deck);
      await putParts({ starterDecks }, partKey('starterDeck', id), admin, draft, tx);
      const text = `Wrote the starter deck ${deck.name} in the draft.`;
      return { result: listingOf(deck, draft.next), act: { act: 'STARTER_DECK_DRAFTED', subject: id, text } };
    });
  }

  revertFormat(admin: Host, code: string, { draftVersion }: SeenDraft): Promise<true> {
    return this.drafts.change(admin, async (draft, tx) => {
      draft.requirePartUnchanged('format', code, admin, draftVersion);
      const { all, name } = reverted('format', draft.next.formats, draft.next.format(code), draft.current.format(code));
      await putParts({ formats: all }, partKey('format', code), admin, draft, tx);
      const text = `Took the change to the format ${name} out of the draft.`;
      return { result: true, act: { act: 'FORMAT_REVERTED', subject: code, text } };
    });
  }

  revertStarterDeck(admin: Host, id: string, { draftVersion }: SeenDraft): Promise<true> {
    return this.drafts.change(admin, async (draft, tx) => {
      const { current, next } = draft;
      draft.requirePartUnchanged('starterDeck', id, admin, draftVersion);
      const { all, name } = reverted('starterDeck', next.starterDecks, next.starterDeck(id), current.starterDeck(id));
      await putParts({ starterDecks: all }, partKey('starterDeck', id), admin, draft, tx);
      const text = `Took the change to the starter deck ${name} out of the draft.`;
      return { result: true, act: { act: 'STARTER_DECK_REVERTED', subject: id, text } };
    });
  }

  retireStarterDeck(admin: Host, id: string, seen: SeenDraft): Promise<true> {
    return this.drafts.change(admin, async (draft, tx) => {
      const deck = starterDeckToChange(id, admin, draft, seen);
      const starterDecks = draft.next.starterDecks.filter((other) => other !== deck);
      await putParts({ starterDecks }, partKey('starterDeck', id), admin, draft, tx);
      const text = `Retired the starter deck ${deck.name} in the draft.`;
      return { result: true, act: { act: 'STARTER_DECK_RETIRED', subject: id, text } };
    });
  }
}

function starterDeckToChange(id: string, admin: Host, draft: Draft, { draftVersion }: SeenDraft): StarterDeck {
  draft.requirePartUnchanged('starterDeck', id, admin, draftVersion);
  const deck = draft.next.starterDeck(id);
  if (!deck) throw notFound('starter deck in the draft');
  return deck;
}

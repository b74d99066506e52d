import { randomUUID } from 'node:crypto';
import type { Host } from '../../accounts/account.shapes.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { type CardContent, revisionOf } from '../cards/released-card.js';
import { changedFields } from '../sheets/codec/index.js';
import type { Draft } from './draft.js';

/** Bounded because every server holds the current release in memory. */
export const MAX_CARDS = 20_000;

const DELETE = {
  name: 'delete-drafted-cards',
  text: 'DELETE FROM card_revisions WHERE release_number IS NULL AND code = ANY($1)',
};

const INSERT = {
  name: 'insert-drafted-cards',
  text: `INSERT INTO card_revisions (id, code, name, kind, memory, text, sentences, flavour, image_url, set_name,
           retired, tags, rarity, artist, author_id)
         SELECT card.*, $2 FROM jsonb_to_recordset($1::jsonb) AS card(id uuid, code text, name text, kind card_kind,
           memory int, text text, sentences jsonb, flavour text, "imageUrl" text, "setName" text, retired boolean,
           tags text[], rarity text, artist text)`,
};

export function requireUnderCardLimit(cards: readonly CardContent[], { next }: Draft): void {
  const total = next.cards.length + cards.filter(({ code }) => !next.card(code)).length;
  if (total <= MAX_CARDS) return;
  const limit = MAX_CARDS.toLocaleString('en');
  throw new ApiError('LIMIT_REACHED', `The catalogue holds at most ${limit} cards, retired ones included.`);
}

/**
 * Writes cards into the draft, in two statements however many they are, and gives the id that each now has.
 * One that is the same as in the current release leaves the draft, so that it makes no new revision.
 */
export async function putCards(
  cards: readonly CardContent[],
  author: Host,
  draft: Draft,
  tx: Queryable,
): Promise<string[]> {
  const revisions: object[] = [];
  const ids = cards.map((card) => {
    const published = draft.current.card(card.code);
    if (published && changedFields(published, card).length === 0) return published.id;
    const id = randomUUID();
    revisions.push({ ...revisionOf(card), id });
    return id;
  });
  await dropCards(cards, tx);
  await tx.query(INSERT, [JSON.stringify(revisions), author.id]);
  return ids;
}

export async function dropCards(cards: readonly { code: string }[], tx: Queryable): Promise<void> {
  await tx.query(DELETE, [cards.map(({ code }) => code)]);
}

import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { counted } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import type { CardContent } from '../cards/released-card.js';
import { DraftStore } from '../draft/draft-store.js';
import type { Draft } from '../draft/draft.js';
import { putCards, requireUnderCardLimit } from '../draft/put-cards.js';
import { summarise } from '../formats/deck-problems.js';
import { changedFields, mergeRows, readSheet, type Sheet, type SheetMistake } from './codec/index.js';
import type { CardImport, ImportedCard, ImportOptions, SheetFormat } from './sheet.shapes.js';

interface ImportPlan extends CardImport {
  readonly cards: (ImportedCard & CardContent)[];
}

@Injectable()
export class SheetImporter {
  constructor(private readonly drafts: DraftStore) {}

  /** All or nothing. */
  async import(admin: Host, format: SheetFormat, bytes: Uint8Array, options: ImportOptions): Promise<CardImport> {
    const sheet = readSheet(format, bytes);
    if (!sheet.ok) throw invalidSheet(sheet.mistakes);

    // Compiling a long sheet takes seconds, so it is done before taking the lock, and again only if the draft has
    // changed.
    const read = await this.drafts.read();
    read.requireVersion(options.draftVersion);
    const preview = await planOf(sheet, admin, read);
    if (options.dryRun) return preview;

    return this.drafts.change<CardImport>(admin, async (draft, tx) => {
      draft.requireVersion(options.draftVersion);
      const plan = draft.version === read.version ? preview : await planOf(sheet, admin, draft);
      const changes = plan.cards.filter(({ change }) => change !== 'UNCHANGED');
      if (changes.length === 0) return { result: { ...plan, dryRun: false } };

      if (!options.overwrite) requireNoOverwriting(changes);
      await putCards(changes, admin, draft, tx);
      const text = `Imported a sheet that added ${counted(plan.added, 'card')} and changed ${plan.changed}.`;
      return {
        result: { ...plan, dryRun: false, draftVersion: draft.version + 1 },
        act: { act: 'CARDS_IMPORTED', text },
      };
    });
  }
}

async function planOf({ rows, ignoredColumns }: Sheet, admin: Host, draft: Draft): Promise<ImportPlan> {
  const merge = await mergeRows(rows, draft.next.cards);
  if (!merge.ok) throw invalidSheet(merge.mistakes);

  const cards = merge.cards.map(({ row, change, card }) => {
    const before = draft.next.card(card.code);
    const overwrites = change === 'CHANGED' ? draft.otherAuthorOf(card.code, admin) : null;
    return { ...card, row, change, fields: before ? changedFields(before, card) : [], overwrites };
  });
  requireUnderCardLimit(cards, draft);
  const count = (kind: ImportedCard['change']): number => cards.filter(({ change }) => change === kind).length;
  const counts = { added: count('ADDED'), changed: count('CHANGED'), unchanged: count('UNCHANGED') };
  return { dryRun: true, draftVersion: draft.version, ...counts, ignoredColumns, cards };
}

function requireNoOverwriting(changes: readonly ImportedCard[]): void {
  const clashes = changes.flatMap(({ row, name, overwrites }) =>
    overwrites ? [{ message: `Row ${row} changes ${name}, which ${overwrites.username} has drafted.` }] : [],
  );
  if (clashes.length === 0) return;
  throw new ApiError('CONFLICT', `${summarise(clashes)} Leave those rows out, or set overwrite to true.`);
}

function invalidSheet(mistakes: SheetMistake[]): ApiError {
  const placed = mistakes.map(({ row, column, message }) => ({
    message: row === null ? message : `Row ${row}${column ? `, ${column}` : ''}: ${message}`,
  }));
  const code = mistakes[0]?.code === 'SHEET_TOO_LARGE' ? 'TOO_LARGE' : 'BAD_USER_INPUT';
  return new ApiError(code, `Nothing was imported. ${summarise(placed)}`, { mistakes });
}

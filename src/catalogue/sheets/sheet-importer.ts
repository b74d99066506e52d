import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { counted, warningsAbout } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { mapYielding } from '../../platform/map-yielding.js';
import type { CardContent } from '../cards/released-card.js';
import { DraftStore } from '../draft/draft-store.js';
import type { Draft } from '../draft/draft.js';
import { putCards, requireUnderCardLimit } from '../draft/put-cards.js';
import { summarise } from '../formats/deck-problems.js';
import type { UnfinishedContent } from '../unfinished/unfinished-card.js';
import { UnfinishedCardsService } from '../unfinished/unfinished-cards.service.js';
import { changedFields, mergeRows, readSheet, readWorkbook, type Sheet, type SheetMistake } from './codec/index.js';
import type { CardImport, ImportedCard, ImportOptions, SheetFormat } from './sheet.shapes.js';

/** Of JSON. A sheet can have a hundred thousand mistakes, and each may list all the words that would fit. */
const MAX_MISTAKE_CHARACTERS = 100_000;

interface ImportPlan extends CardImport {
  readonly cards: (ImportedCard & CardContent)[];
  readonly toKeep: UnfinishedContent[];
}

@Injectable()
export class SheetImporter {
  constructor(
    private readonly drafts: DraftStore,
    private readonly unfinished: UnfinishedCardsService,
  ) {}

  /** All or nothing. */
  async import(admin: Host, format: SheetFormat, bytes: Uint8Array, options: ImportOptions): Promise<CardImport> {
    const sheet = format === 'XLSX' ? await readWorkbook(bytes) : readSheet(format, bytes);
    if (!sheet.ok) throw invalidSheet(sheet.mistakes);

    const planFor = (draft: Draft): Promise<ImportPlan> => {
      draft.requireVersion(options.draftVersion);
      return planOf(sheet, admin, draft, options);
    };
    if (options.dryRun) return planFor(await this.drafts.read());

    return this.drafts.changeAsPlanned<ImportPlan, CardImport>(admin, planFor, async (plan, draft, tx) => {
      const changes = plan.cards.filter(({ change }) => change !== 'UNCHANGED');
      if (changes.length + plan.toKeep.length === 0) return { result: { ...plan, dryRun: false } };

      if (!options.overwrite) requireNoOverwriting(changes);
      await putCards(changes, admin, draft, tx);
      await this.unfinished.finish(changes, admin, tx);
      await this.unfinished.keepAll(plan.toKeep, admin, options.overwrite ?? false, tx);
      const kept = plan.toKeep.length > 0 ? ` It left ${plan.toKeep.length} unfinished.` : '';
      const text = `Imported a sheet that added ${counted(plan.added, 'card')} and changed ${plan.changed}.${kept}`;
      return {
        result: { ...plan, dryRun: false, draftVersion: draft.version + 1 },
        act: { act: 'CARDS_IMPORTED', text },
      };
    });
  }
}

async function planOf(
  { rows, ignoredColumns, ignoredRows = [] }: Sheet,
  admin: Host,
  draft: Draft,
  { replaceByName, keepUnfinished }: ImportOptions,
): Promise<ImportPlan> {
  const merge = await mergeRows(rows, draft.next.cards, { lexicon: draft.next.lexicon, replaceByName, keepUnfinished });
  if (!merge.ok) throw invalidSheet(merge.mistakes);

  const cards = await mapYielding(merge.cards, ({ row, change, card }) => {
    const before = (change === 'CHANGED' ? draft.next.card(card.code) : null) ?? null;
    const overwrites = before ? draft.otherAuthorOf(card.code, admin) : null;
    const warnings = warningsAbout(card.kind, card.sentences, merge.lexicon.tags);
    return { ...card, row, change, before, fields: before ? changedFields(before, card) : [], warnings, overwrites };
  });
  requireUnderCardLimit(cards, draft);
  const count = (kind: ImportedCard['change']): number => cards.filter(({ change }) => change === kind).length;
  const counts = { added: count('ADDED'), changed: count('CHANGED'), unchanged: count('UNCHANGED') };
  const unfinished = merge.unfinished.map(({ row, content: { code, name }, mistakes }) => ({
    row,
    code,
    name,
    mistakes,
  }));
  const toKeep = merge.unfinished.map(({ content }) => content);
  return {
    dryRun: true,
    draftVersion: draft.version,
    ...counts,
    ignoredColumns,
    ignoredRows,
    cards,
    unfinished,
    toKeep,
  };
}

function requireNoOverwriting(changes: readonly ImportedCard[]): void {
  const clashes = changes.flatMap(({ row, name, overwrites }) =>
    overwrites ? [{ message: `Row ${row} changes ${name}, which ${overwrites.username} has drafted.` }] : [],
  );
  if (clashes.length === 0) return;
  throw new ApiError('CONFLICT', `${summarise(clashes)} Leave those rows out, or choose to overwrite them.`);
}

function invalidSheet(mistakes: SheetMistake[]): ApiError {
  const placed = mistakes.map(({ row, column, message }) => ({
    message: row === null ? message : `Row ${row}${column ? `, ${column}` : ''}: ${message}`,
  }));
  const code = mistakes[0]?.code === 'SHEET_TOO_LARGE' ? 'TOO_LARGE' : 'BAD_USER_INPUT';
  return new ApiError(code, `Nothing was imported. ${summarise(placed)}`, {
    mistakes: thatFit(mistakes),
    mistakeCount: mistakes.length,
  });
}

/** The first mistakes, as many as a refusal has room for, and at least one. */
function thatFit(mistakes: SheetMistake[]): SheetMistake[] {
  let room = MAX_MISTAKE_CHARACTERS;
  const overflow = mistakes.findIndex((mistake) => (room -= JSON.stringify(mistake).length) < 0);
  return overflow === -1 ? mistakes : mistakes.slice(0, Math.max(overflow, 1));
}

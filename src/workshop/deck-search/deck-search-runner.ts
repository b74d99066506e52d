import { Injectable } from '@nestjs/common';
import type { Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import type { DeckSearch, Prisma } from '../../platform/database/prisma.js';
import { readFrozenCard, readFrozenDeck } from '../frozen-decks.js';
import { type Run, Runner, type RunTable } from '../runs/runner.js';
import type { Checkpoint, SearchPlan } from './evolution.js';
import { searchDecks, type SearchState } from './search-decks.js';

type Change = Prisma.DeckSearchUpdateManyMutationInput;

/** Saves a checkpoint this often, since it is large. */
const SECONDS_A_CHECKPOINT = 2;

@Injectable()
export class DeckSearchRunner extends Runner<DeckSearch, Change> {
  protected readonly queueName = 'deck-searches';

  protected table({ prisma }: Queryable): RunTable<DeckSearch, Change> {
    return prisma.deckSearch;
  }

  protected async work(row: DeckSearch, { workers, note }: Run<Change>): Promise<Change> {
    const frozen = row.frozen as unknown as SearchPlan;
    const plan = {
      ...frozen,
      pool: frozen.pool.map(readFrozenCard),
      field: frozen.field.map(readFrozenDeck),
      seconds: row.seconds,
    };
    const checkpoint = (row.checkpoint as Checkpoint | null) ?? undefined;

    let notedAt = -Infinity;
    const last = await searchDecks(plan, workers, { ...row, checkpoint }, (state) => {
      if (state.secondsSpent < notedAt + SECONDS_A_CHECKPOINT) return;
      notedAt = state.secondsSpent;
      note(columnsOf(state));
    });
    return columnsOf(last);
  }
}

function columnsOf({ secondsSpent, played, decks, checkpoint }: SearchState): Change {
  return { secondsSpent, played, decks, checkpoint: asJson(structuredClone(checkpoint ?? {})) };
}

import { Injectable } from '@nestjs/common';
import type { Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import type { Playtest, Prisma } from '../../platform/database/prisma.js';
import { type Run, Runner, type RunTable } from '../runs/runner.js';
import { simulate } from './simulation.js';
import { planOf } from './stored-playtest.js';

type Change = Prisma.PlaytestUpdateManyMutationInput;

/** A playtest that is stopped starts again from its first match, and comes to the same report. */
@Injectable()
export class PlaytestRunner extends Runner<Playtest, Change> {
  protected readonly queueName = 'playtests';

  protected table({ prisma }: Queryable): RunTable<Playtest, Change> {
    return prisma.playtest;
  }

  protected async work(row: Playtest, { workers, note }: Run<Change>): Promise<Change> {
    note({ played: 0 });
    const { report, samples } = await simulate(planOf(row), workers, (played) => {
      note({ played });
    });
    return { played: row.matches, report: asJson(report), samples: asJson(samples) };
  }
}

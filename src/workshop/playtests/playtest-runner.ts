import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Jobs } from '../../platform/background/jobs.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import type { Playtest as PlaytestRow, Prisma } from '../../platform/database/prisma.js';
import { Log } from '../../platform/log.js';
import { after, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { simulateOffThread } from './off-thread.js';
import { readStoredDecks } from './stored-decks.js';

const QUEUE = 'playtests';
const PROGRESS_EVERY = SECOND / 4;
/** A run that has not renewed its lease for this long is taken to have crashed. */
const LEASE = 20 * SECOND;

export const UNFINISHED = { status: { in: ['QUEUED', 'RUNNING'] } } satisfies Prisma.PlaytestWhereInput;

type Change = Prisma.PlaytestUpdateManyMutationInput;

/**
 * Runs playtests, one at a time on each server. A run may outlast its job, which then expires and is retried, so a
 * lease on the row decides who runs it: a job that finds the lease held checks again later, and one that finds it
 * expired takes over.
 */
@Injectable()
export class PlaytestRunner implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy {
  private stopping = false;
  private current: AbortController | undefined;

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly log: Log,
    private readonly time: Time,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.jobs.declare(QUEUE, { retryLimit: 1000, retryDelay: 2 });
  }

  onApplicationBootstrap(): void {
    this.jobs.work<{ id: string }>(QUEUE, ({ data }) => this.handleJob(data.id));
  }

  onModuleDestroy(): void {
    this.stopping = true;
    this.current?.abort();
  }

  queue(id: string, tx: Queryable): Promise<void> {
    return this.jobs.send(QUEUE, { id }, {}, tx);
  }

  private async handleJob(id: string): Promise<void> {
    const claimed = await this.claim(id);
    if (claimed) await this.write(claimed, await this.play(claimed));
    if ((await this.database.prisma.playtest.count({ where: { id, ...UNFINISHED } })) > 0) {
      await this.jobs.send(QUEUE, { id }, { startAfter: 2, priority: 1 });
    }
  }

  private async claim(id: string): Promise<PlaytestRow | undefined> {
    const now = this.time.now();
    const [row] = await this.database.prisma.playtest.updateManyAndReturn({
      where: { id, OR: [{ status: 'QUEUED' }, { status: 'RUNNING', aliveAt: { lt: after(now, -LEASE) } }] },
      data: { status: 'RUNNING', played: 0, runId: randomUUID(), aliveAt: now },
    });
    return row;
  }

  /** Returns the update to make to the playtest's row. */
  private async play(row: PlaytestRow): Promise<Change> {
    const run = (this.current = new AbortController());
    if (this.stopping) run.abort();

    let played = 0;
    const saveProgress = async (): Promise<void> => {
      if (!(await this.write(row, { played, aliveAt: this.time.now() }))) run.abort();
    };
    const progress = new PeriodicTask('playtest progress', PROGRESS_EVERY, saveProgress, this.log).start();
    try {
      const simulation = { ...readStoredDecks(row.frozen), matches: row.matches, seed: row.seed };
      const report = await simulateOffThread(simulation, run.signal, (count) => (played = count));
      return { status: 'FINISHED', played, report: asJson(report), finishedAt: this.time.now() };
    } catch (err) {
      if (run.signal.aborted) return { status: 'QUEUED', played: 0 };
      this.log.error({ err, playtest: row.id }, 'A playtest failed');
      return { status: 'FAILED', played, finishedAt: this.time.now() };
    } finally {
      await progress.stop();
    }
  }

  /** Returns false, having changed nothing, if the playtest has been cancelled or another run has taken it over. */
  private async write({ id, runId }: PlaytestRow, data: Change): Promise<boolean> {
    const { count } = await this.database.prisma.playtest.updateMany({ where: { id, runId, status: 'RUNNING' }, data });
    return count > 0;
  }
}

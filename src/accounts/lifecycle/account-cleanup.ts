import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database } from '../../platform/database/database.js';
import { Log } from '../../platform/log.js';
import { HOUR } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { Throttle } from '../auth/throttle.js';
import { TokenStore } from '../tokens/token-store.js';
import { releaseUsernames } from '../usernames.js';

/** Deletes lapsed tokens, expired throttle counters and the holds on closed accounts' names, once an hour. */
@Injectable()
export class AccountCleanup implements OnModuleInit, OnModuleDestroy {
  private readonly task: PeriodicTask;

  constructor(tokens: TokenStore, throttle: Throttle, database: Database, time: Time, log: Log) {
    const work = (): Promise<unknown> =>
      Promise.all([tokens.deleteLapsed(), throttle.deleteExpired(), releaseUsernames(time.now(), database)]);
    this.task = new PeriodicTask('account housekeeping', HOUR, work, log);
  }

  onModuleInit(): void {
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }
}

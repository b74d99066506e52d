import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Log } from '../../platform/log.js';
import { HOUR } from '../../platform/time/durations.js';
import { Throttle } from '../auth/throttle.js';
import { TokenStore } from '../tokens/token-store.js';

/** Deletes lapsed tokens and expired throttle counters, once an hour. */
@Injectable()
export class AccountCleanup implements OnModuleInit, OnModuleDestroy {
  private readonly task: PeriodicTask;

  constructor(tokens: TokenStore, throttle: Throttle, log: Log) {
    const work = (): Promise<unknown> => Promise.all([tokens.deleteLapsed(), throttle.deleteExpired()]);
    this.task = new PeriodicTask('account housekeeping', HOUR, work, log);
  }

  onModuleInit(): void {
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }
}

import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HOUR } from '../platform/durations.js';
import { Log } from '../platform/log.js';
import { Routine } from '../platform/routine.js';
import { Throttle } from './throttle.js';
import { Tokens } from './tokens.js';

/** Deletes lapsed tokens and expired throttle counters, once an hour. */
@Injectable()
export class Housekeeping implements OnModuleInit, OnModuleDestroy {
  private readonly task: Routine;

  constructor(tokens: Tokens, throttle: Throttle, log: Log) {
    const work = (): Promise<unknown> => Promise.all([tokens.forgetLapsed(), throttle.forgetExpired()]);
    this.task = new Routine('account housekeeping', HOUR, work, log);
  }

  onModuleInit(): void {
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }
}

import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database } from '../../platform/database/database.js';
import { Log } from '../../platform/log.js';
import { after, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { AUTO_VACATION_MARGIN } from './vacation-allowance.js';
import { VacationsService } from './vacations.service.js';

const LOOK_EVERY = 15 * SECOND;

const ABOUT_TO_LOSE = {
  name: 'hosts-about-to-lose-on-time',
  text: `
    SELECT a.id, a.username FROM clock_settings s JOIN accounts a ON a.id = s.account_id
    WHERE s.auto_vacation AND NOT EXISTS (SELECT FROM vacations WHERE account_id = a.id AND ends_at > $1) AND EXISTS (
      SELECT FROM matches
      WHERE status = 'ACTIVE' AND (first_id = a.id AND awaiting = 'FIRST' OR second_id = a.id AND awaiting = 'SECOND')
        AND deadline > $1 AND deadline < $2 AND terms @> '{"vacation": true}'
    )`,
};

/** Starts the vacation of a Host who has asked for that, shortly before they would lose a match on time. */
@Injectable()
export class AutoVacations implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly task: PeriodicTask;

  constructor(
    private readonly database: Database,
    private readonly vacations: VacationsService,
    private readonly time: Time,
    log: Log,
  ) {
    this.task = new PeriodicTask('automatic vacations', LOOK_EVERY, () => this.run(), log);
  }

  onApplicationBootstrap(): void {
    this.task.start().wake();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }

  async run(): Promise<void> {
    const now = this.time.now();
    for (const host of await this.database.query<Host>(ABOUT_TO_LOSE, [now, after(now, AUTO_VACATION_MARGIN)])) {
      await this.vacations.startAutomatically(host);
    }
  }
}

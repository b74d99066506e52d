import { Injectable } from '@nestjs/common';
import { Bus } from '../bus/bus.js';
import { cannotStore } from '../errors.js';
import { Log } from '../log.js';
import { SECOND } from '../time/durations.js';
import { Database } from './database.js';

/** If no action could be stored for this long, that was downtime. A failure of the disk never counts as shorter. */
export const SHORTEST_OUTAGE = 2 * SECOND;

const DISK_FAILED = 'disk-failed';

/** Writes no row, but fails as an action would if the database is read-only, or its tables are locked or forbidden. */
const WRITE_NOTHING = {
  name: 'write-nothing',
  text: `
    WITH updated AS (UPDATE matches SET revision = revision WHERE false)
    INSERT INTO actions (sequence) SELECT 0 WHERE false`,
};

/** Needs 2 MB of the database's disk, for a temporary file, and leaves nothing behind. */
const USE_DISK = `SET LOCAL work_mem = '64kB'; SELECT count(*) FROM unnest(array_fill(repeat('x', 1024), ARRAY[2048]))`;

/**
 * Knows whether actions can be stored. On a full disk many writes still succeed, since they fit in pages that exist. So
 * one that fails, on any server, starts an outage for all, which lasts until the disk is shown to have room.
 */
@Injectable()
export class StorageMonitor {
  private failedAt: number | undefined;

  constructor(
    private readonly database: Database,
    bus: Bus,
    private readonly log: Log,
  ) {
    database.pool.onDiskFailure = ({ message }) => bus.publish(DISK_FAILED, message);
    bus.subscribe(DISK_FAILED, (failure) => {
      if (failure === undefined) return;
      if (!this.hasDiskFailed) log.warn({ failure }, 'The database cannot write to its disk, so play has stopped');
      this.failedAt = performance.now();
    });
  }

  get hasDiskFailed(): boolean {
    return this.failedAt !== undefined;
  }

  /** Throws unless an action could be stored now. */
  async check(): Promise<void> {
    const { failedAt } = this;
    if (failedAt !== undefined && performance.now() - failedAt >= SHORTEST_OUTAGE) {
      await this.database.execute(USE_DISK);
      if (this.failedAt === failedAt) {
        this.failedAt = undefined;
        this.log.info('The database can write to its disk again');
      }
    }
    if (this.hasDiskFailed) throw cannotStore();
    await this.database.query(WRITE_NOTHING, []);
  }
}

import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { PeriodicTask } from '../background/periodic-task.js';
import { Log } from '../log.js';
import { Settings } from '../settings.js';
import { after, HOUR, MINUTE, SECOND } from '../time/durations.js';
import { Time } from '../time/time.js';
import { backUp } from './back-up.js';
import { BackupFolder } from './backup-folder.js';
import { withSpareConnection } from './connection.js';

const CHECK_EVERY = 10 * SECOND;
const RETRY_AFTER = 10 * MINUTE;

/** Makes one backup in each period of BACKUP_EVERY_HOURS. The files are its only record, so a restart changes nothing. */
@Injectable()
export class ScheduledBackups implements OnApplicationBootstrap, OnModuleDestroy {
  /** When the newest backup was made. */
  newest: Date | undefined;
  private retryAt = new Date(0);
  private task: PeriodicTask | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly settings: Settings,
    private readonly time: Time,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (this.settings.backupDir === undefined) return;
    const folder = new BackupFolder(this.settings.backupDir);
    await folder.make().catch((cause: unknown) => {
      throw new Error(`BACKUP_DIR must be a folder, or a place to make one. ${(cause as Error).message}`, { cause });
    });
    this.task = new PeriodicTask('backup', CHECK_EVERY, () => this.backUpIfDue(folder), this.log);
    this.task.start().wake();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.task?.stop();
  }

  private async backUpIfDue(folder: BackupFolder): Promise<void> {
    const now = this.time.now();
    if (now < this.retryAt) return;
    try {
      [this.newest] = await folder.times(now);
      if (!this.newest || this.periodOf(this.newest) < this.periodOf(now)) await this.backUpTo(folder, now);
    } catch (err) {
      this.retryAt = after(this.time.now(), RETRY_AFTER);
      if (!this.stopping.signal.aborted) this.log.error({ err }, 'A backup failed, and will be tried again');
    }
  }

  private async backUpTo(folder: BackupFolder, now: Date): Promise<void> {
    const { settings, log } = this;
    const { signal } = this.stopping;
    await folder.deleteUnfinished();
    const file = folder.fileFor(now);
    const rows = await withSpareConnection(settings, log, signal, (client) => backUp(client, file, { signal }));
    this.newest = now;
    await folder.keepNewest(settings.backupKeep, now);
    log.info({ file, rows }, 'Made a backup');
  }

  private periodOf(time: Date): number {
    return Math.floor(time.getTime() / (this.settings.backupEveryHours * HOUR));
  }
}

import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { makeDirectory } from '../database/flush.js';

/** The time is UTC, with no colons, which some file systems refuse. */
const BACKUP = /^system-ccg-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z\.backup$/;
const PARTIAL = /\.\w+\.partial$/;

/** A folder of backups that are named by their time. No file with another kind of name is touched. */
export class BackupFolder {
  constructor(private readonly path: string) {}

  make(): Promise<void> {
    return makeDirectory(this.path);
  }

  fileFor(time: Date): string {
    return join(this.path, `system-ccg-${time.toISOString().slice(0, 19).replaceAll(':', '-')}Z.backup`);
  }

  /** When each backup was made, newest first. Any that is dated after `now` is left out. */
  async times(now: Date): Promise<Date[]> {
    const names = (await readdir(this.path)).filter((name) => BACKUP.test(name));
    const times = names.sort().map((name) => new Date(name.replace(BACKUP, '$1:$2:$3Z')));
    return times.filter((time) => time <= now).reverse();
  }

  async keepNewest(count: number, now: Date): Promise<void> {
    for (const time of (await this.times(now)).slice(count)) await rm(this.fileFor(time), { force: true });
  }

  /** Deletes what a crash left. */
  async deleteUnfinished(): Promise<void> {
    for (const name of await readdir(this.path)) {
      if (PARTIAL.test(name) && BACKUP.test(name.replace(PARTIAL, '')))
        await rm(join(this.path, name), { force: true });
    }
  }
}

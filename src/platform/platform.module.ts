import { type BeforeApplicationShutdown, type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { Jobs } from './background/jobs.js';
import { ScheduledBackups } from './backup/scheduled-backups.js';
import { Bus } from './bus/bus.js';
import { Database, openDatabase } from './database/database.js';
import { StorageMonitor } from './database/storage-monitor.js';
import { createLog, Log } from './log.js';
import { Settings } from './settings.js';
import { Time } from './time/time.js';

/** Replacements for what the platform would make from the settings. */
export interface PlatformOverrides {
  log?: Log;
  time?: Time;
  database?: Database;
}

/** Being global, it opens before any feature starts, and each of its shutdown hooks runs after theirs. */
@Module({})
export class PlatformModule implements BeforeApplicationShutdown, OnApplicationShutdown {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly jobs: Jobs,
  ) {}

  static register(settings: Settings, overrides: PlatformOverrides = {}): DynamicModule {
    const { log = createLog(settings), time = new Time(), database } = overrides;
    return {
      module: PlatformModule,
      global: true,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Time, useValue: time },
        { provide: Log, useValue: log },
        { provide: Database, useFactory: () => database ?? openDatabase(settings, log) },
        // The bus opens after the database, whose error is the more helpful if neither can connect.
        { provide: Bus, useFactory: () => Bus.open(settings, log), inject: [Database] },
        { provide: Jobs, useFactory: (opened: Database) => Jobs.open(opened, log), inject: [Database] },
        StorageMonitor,
        ScheduledBackups,
      ],
      exports: [Settings, Time, Log, Database, Bus, Jobs, StorageMonitor, ScheduledBackups],
    };
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.jobs.stop();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.bus.close();
    await this.database.close();
  }
}

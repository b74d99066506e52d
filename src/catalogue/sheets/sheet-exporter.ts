import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { FairQueue } from '../../platform/pacing/fair-queue.js';
import { DraftStore } from '../draft/draft-store.js';
import { ReleaseStore } from '../releases/release-store.js';
import type { Release } from '../releases/release.js';
import type { InRelease } from '../releases/release.shapes.js';
import { writeCsv, writeJson, writeWorkbook } from './codec/index.js';
import type { SheetFormat } from './sheet.shapes.js';

const WRITERS: Record<SheetFormat, (release: Release) => Promise<Buffer>> = {
  CSV: ({ cards }) => writeCsv(cards),
  JSON: ({ cards }) => writeJson(cards),
  XLSX: ({ cards }) => writeWorkbook(cards),
};

const MAX_CACHED_BYTES = 64 * 2 ** 20;

@Injectable()
export class SheetExporter {
  /** An export needs no sign-in, and is costly to write. */
  private readonly published = new LRUCache<string, Buffer>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: ({ length }) => length,
  });
  private readonly writes = new FairQueue({ atOnce: 1, perKey: 1 });

  constructor(
    private readonly releases: ReleaseStore,
    private readonly drafts: DraftStore,
  ) {}

  async ofRelease(format: SheetFormat, args: InRelease): Promise<Buffer> {
    const release = await this.releases.byNumberOrCurrent(args.release);
    const key = `${release.number} ${format}`;
    const write = async (): Promise<Buffer> => {
      const sheet = this.published.get(key) ?? (await WRITERS[format](release));
      this.published.set(key, sheet);
      return sheet;
    };
    return this.published.get(key) ?? this.writes.run(key, write);
  }

  ofDraft(format: SheetFormat): Promise<Buffer> {
    return this.writes.run('draft', async () => WRITERS[format](await this.drafts.asRelease()));
  }
}

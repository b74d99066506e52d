import { Injectable } from '@nestjs/common';
import { DraftStore } from '../draft/draft-store.js';
import { ReleaseStore } from '../releases/release-store.js';
import type { Release } from '../releases/release.js';
import type { InRelease } from '../releases/release.shapes.js';
import { writeCsv, writeJson, writeWorkbook } from './codec/index.js';
import type { SheetFormat } from './sheet.shapes.js';

const WRITERS: Record<SheetFormat, (release: Release) => Promise<Buffer>> = {
  CSV: ({ cards }) => Promise.resolve(Buffer.from(writeCsv(cards))),
  JSON: ({ cards }) => Promise.resolve(Buffer.from(writeJson(cards))),
  XLSX: ({ cards }) => writeWorkbook(cards),
};

@Injectable()
export class SheetExporter {
  /** Cached for each release, since the export needs no sign-in and is costly to write. */
  private readonly cache = new WeakMap<Release, Partial<Record<SheetFormat, Promise<Buffer>>>>();

  constructor(
    private readonly releases: ReleaseStore,
    private readonly drafts: DraftStore,
  ) {}

  async ofRelease(format: SheetFormat, { release }: InRelease): Promise<Buffer> {
    return this.write(format, await this.releases.byNumberOrCurrent(release));
  }

  async ofDraft(format: SheetFormat): Promise<Buffer> {
    return this.write(format, await this.drafts.asRelease());
  }

  private write(format: SheetFormat, release: Release): Promise<Buffer> {
    const sheets = this.cache.get(release) ?? {};
    this.cache.set(release, sheets);
    return (sheets[format] ??= WRITERS[format](release).catch((error: unknown) => {
      this.cache.delete(release);
      throw error;
    }));
  }
}

import { Injectable } from '@nestjs/common';
import { DraftStore } from '../draft/draft-store.js';
import { ReleaseStore } from '../releases/release-store.js';
import type { Release } from '../releases/release.js';
import type { InRelease } from '../releases/release.shapes.js';
import { writeCsv, writeJson } from './codec/index.js';
import type { SheetFormat } from './sheet.shapes.js';

const WRITERS = { CSV: writeCsv, JSON: writeJson };

@Injectable()
export class SheetExporter {
  /** Cached for each release, since the export needs no sign-in and is costly to write. */
  private readonly cache = { CSV: new WeakMap<Release, string>(), JSON: new WeakMap<Release, string>() };

  constructor(
    private readonly releases: ReleaseStore,
    private readonly drafts: DraftStore,
  ) {}

  async ofRelease(format: SheetFormat, { release }: InRelease): Promise<string> {
    return this.write(format, await this.releases.byNumberOrCurrent(release));
  }

  async ofDraft(format: SheetFormat): Promise<string> {
    return this.write(format, await this.drafts.asRelease());
  }

  private write(format: SheetFormat, release: Release): string {
    const sheet = this.cache[format].get(release) ?? WRITERS[format](release.cards);
    this.cache[format].set(release, sheet);
    return sheet;
  }
}

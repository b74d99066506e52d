import { Injectable } from '@nestjs/common';
import { Drafts } from './draft/drafts.js';
import type { Release } from './release.js';
import type { InRelease } from './release.shapes.js';
import { Releases } from './releases.js';
import type { SheetFormat } from './sheet.shapes.js';
import { writeCsv, writeJson } from './sheets/index.js';

const WRITERS = { CSV: writeCsv, JSON: writeJson };

@Injectable()
export class SheetExporter {
  /** Cached for each release, since the export needs no sign-in and is costly to write. */
  private readonly cache = { CSV: new WeakMap<Release, string>(), JSON: new WeakMap<Release, string>() };

  constructor(
    private readonly releases: Releases,
    private readonly drafts: Drafts,
  ) {}

  async ofRelease(format: SheetFormat, { release }: InRelease): Promise<string> {
    return this.write(format, await this.releases.chosen(release));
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

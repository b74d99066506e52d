import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { Game } from '../../engine/index.js';
import { FairQueue } from '../../platform/pacing/fair-queue.js';
import { giveWay } from '../../platform/pacing/give-way.js';
import { Replayer } from '../log/replayer.js';
import type { MatchRow } from '../match-row.js';

/** Replays for lists, which ask for a hundred at once. They are done a few at a time, between other requests. */
@Injectable()
export class PacedReplayer {
  private readonly replays = new FairQueue({ atOnce: 8, perKey: 6 });

  constructor(private readonly replayer: Replayer) {}

  /** Viewers take turns, and all those without a token count as one. */
  gameAt(row: MatchRow, version: number, viewer: Pick<Host, 'id'> | null): Promise<Game> {
    return this.replays.run(viewer?.id, () => this.replayer.gameAt(row, version).finally(giveWay));
  }
}

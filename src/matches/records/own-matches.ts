import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import type { Release } from '../../catalogue/releases/release.js';
import { startGame, type Seat } from '../../engine/index.js';
import { Database } from '../../platform/database/database.js';
import type { Origin } from '../../platform/database/prisma.js';
import { Match } from '../api/match.shapes.js';
import type { StoredDeck } from '../log/stored-deck.js';
import { toSetUp, type StoredSetUp } from '../log/stored-set-up.js';
import { MatchListsService } from '../match-lists.service.js';
import type { SeenMatch } from '../view/seen-match.js';

interface OwnAction {
  readonly version: number;
  readonly at: Date;
  readonly origin: Origin;
  readonly action: unknown;
}

export interface OwnMatch extends Match {
  /** Null if the match's set-up is damaged. */
  readonly deck: StoredDeck | null;
  readonly actions: OwnAction[];
}

const OWN_ACTIONS = {
  name: 'own-actions',
  text: `
    SELECT a.match_id AS "matchId", a.sequence AS version, a.at, a.origin, a.action
    FROM unnest($1::uuid[], $2::seat[]) AS own(match_id, seat) JOIN actions a USING (match_id, seat)
    ORDER BY a.sequence`,
};

/** A Host's own part in their matches, for the export of their data. It holds nothing that they may not see. */
@Injectable()
export class OwnMatches {
  constructor(
    private readonly database: Database,
    private readonly lists: MatchListsService,
    private readonly releases: ReleaseStore,
  ) {}

  /** Newest first, read a page at a time. */
  async *allOf(host: Host): AsyncGenerator<OwnMatch> {
    let after: string | null = null;
    do {
      const { nodes, pageInfo } = await this.lists.own(host, { after });
      yield* await this.withOwnParts(nodes);
      after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
    } while (after);
  }

  private async withOwnParts(matches: SeenMatch[]): Promise<OwnMatch[]> {
    const ids = matches.map(({ id }) => id);
    const setUps = await this.database.prisma.setUp.findMany({ where: { matchId: { in: ids } } });
    const actions = new Map(ids.map((id): [string, OwnAction[]] => [id, []]));
    const logged = await this.database.query<OwnAction & { matchId: string }>(OWN_ACTIONS, [
      ids,
      matches.map(({ you }) => you),
    ]);
    for (const { matchId, ...action } of logged) actions.get(matchId)?.push(action);

    const own: OwnMatch[] = [];
    for (const match of matches) {
      const setUp = setUps.find(({ matchId }) => matchId === match.id) as unknown as StoredSetUp;
      const deck = deckAt(match.you, setUp, await this.releases.byNumber(match.release));
      own.push({ ...Match.parse(match), deck, actions: actions.get(match.id) ?? [] });
    }
    return own;
  }
}

/** Only the seed tells which seat the challenger took. */
function deckAt(seat: Seat | null, setUp: StoredSetUp, release: Release): StoredDeck | null {
  try {
    return startGame(toSetUp(setUp, release)).challengerSeat === seat ? setUp.challengerDeck : setUp.acceptorDeck;
  } catch {
    return null;
  }
}

import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { Format } from '../../catalogue/formats/format.shapes.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import type { ReleasedCard } from '../../catalogue/releases/release.js';
import type { DeckList } from '../../decks/deck-list.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { MatchLog } from '../log/match-log.js';
import { Replayer } from '../log/replayer.js';
import { cardsIn, type StoredSetUp } from '../log/stored-set-up.js';
import { ownSeat } from '../match-row.js';

@Injectable()
export class PlayedDecks {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly replayer: Replayer,
    private readonly releases: ReleaseStore,
  ) {}

  /** The list that a Host brought to one of their matches. */
  async listOf(host: Host, matchId: string): Promise<DeckList> {
    const row = await this.log.read(matchId);
    if (row === null) throw notFound('match of yours');
    const seat = ownSeat(row, host);
    const { challengerSeat } = await this.replayer.gameAt(row, 0);
    const setUp = await this.database.prisma.setUp.findUniqueOrThrow({ where: { matchId } });
    const { name, entries } = (seat === challengerSeat ? setUp.challengerDeck : setUp.acceptorDeck) as DeckList;
    return { name, entries };
  }

  /** What a finished match was played with. It tells of both decks, so it is for starting a rematch, not for showing. */
  async cardsAndFormatOf(matchId: string): Promise<{ cards: ReleasedCard[]; format: Format }> {
    const { match, ...setUp } = await this.database.prisma.setUp.findUniqueOrThrow({
      where: { matchId },
      include: { match: { select: { release: true } } },
    });
    const cards = cardsIn(setUp as unknown as StoredSetUp, await this.releases.byNumber(match.release));
    return { cards, format: setUp.format as Format };
  }
}

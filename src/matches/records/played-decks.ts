import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { Format } from '../../catalogue/formats/format.shapes.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import type { ReleasedCard } from '../../catalogue/releases/release.js';
import type { DeckList } from '../../decks/deck-list.js';
import { deductionsOf } from '../../engine/index.js';
import { batchedByKey } from '../../platform/database/batching.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { MatchLog } from '../log/match-log.js';
import { cardsOf, type StoredDeck } from '../log/stored-deck.js';
import { cardsIn, type StoredSetUp } from '../log/stored-set-up.js';
import { ownSeat } from '../match-row.js';
import type { MatchDeck } from '../reminders/reminder.shapes.js';
import { PacedReplayer } from '../view/paced-replayer.js';

@Injectable()
export class PlayedDecks {
  private readonly decksIn = batchedByKey(
    (ids) =>
      this.database.prisma.setUp.findMany({
        where: { matchId: { in: ids } },
        select: { matchId: true, challengerDeck: true, acceptorDeck: true },
      }),
    ({ matchId }) => matchId,
  );

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly replayer: PacedReplayer,
    private readonly releases: ReleaseStore,
  ) {}

  /** The list that a Host brought to one of their matches. */
  async listOf(host: Host, matchId: string): Promise<DeckList> {
    const { name, entries } = await this.atTable(host, matchId, 0);
    return { name, entries: entries.map(({ card, count }) => ({ code: card.code, count })) };
  }

  /** The same, with what was in their Directory at `version`, which they could work out from their own view. */
  async atTable(host: Host, matchId: string, version?: number): Promise<MatchDeck> {
    const [row, decks] = await Promise.all([this.log.read(matchId), this.decksIn(matchId)]);
    if (!row || !decks) throw notFound('match of yours');
    const seat = ownSeat(row, host);
    const game = await this.replayer.gameAt(row, version ?? row.version, host);
    const deck = (seat === game.challengerSeat ? decks.challengerDeck : decks.acceptorDeck) as unknown as StoredDeck;
    const { directory } = deductionsOf(game, seat);
    const entries = cardsOf(deck, await this.releases.byNumber(row.release)).map((entry) => ({
      ...entry,
      unseen: directory.filter(({ code }) => code === entry.card.code).length,
    }));
    return { name: deck.name, entries };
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

import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { DeckList } from '../../decks/deck-list.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { MatchLog } from '../log/match-log.js';
import { Replayer } from '../log/replayer.js';
import { ownSeat } from '../match-row.js';

@Injectable()
export class PlayedDecks {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly replayer: Replayer,
  ) {}

  /** The list that a Host brought to one of their matches. */
  async listOf(host: Host, matchId: string): Promise<DeckList> {
    const row = await this.log.read(matchId);
    if (row === null) throw notFound('match of yours');
    const seat = ownSeat(row, host);
    const { challengerSeat } = await this.replayer.gameAt(row, 0);
    const setUp = await this.database.prisma.setUp.findUniqueOrThrow({ where: { matchId } });
    return (seat === challengerSeat ? setUp.challengerDeck : setUp.acceptorDeck) as DeckList;
  }
}

import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { opponentOf, type Seat } from '../../engine/index.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { ownSeat, type MatchChange, type MatchRow } from '../match-row.js';
import { MatchesService } from '../matches.service.js';
import type { SeenMatch } from '../view/seen-match.js';
import { drawDeclined, drawOffered, drawWithdrawn, whyNoDrawOffer } from './draws.js';
import { aborted, endedBy, requireActive, STOPPED_BY_ADMIN } from './endings.js';

/** Ends a match outside the rules: by concession, agreed draw or abort. A Host's requests are idempotent. */
@Injectable()
export class MatchFinisher {
  constructor(
    private readonly log: MatchLog,
    private readonly writer: MatchWriter,
    private readonly matches: MatchesService,
    private readonly time: Time,
  ) {}

  concede(host: Host, matchId: string): Promise<SeenMatch> {
    return this.change(host, matchId, (row, seat, now) =>
      row.result?.reason === 'CONCEDED' && row.result.winner !== seat ? null : endedBy(seat, 'CONCEDED', row, now),
    );
  }

  /** Two offers make an agreement. */
  offerDraw(host: Host, matchId: string): Promise<SeenMatch> {
    return this.change(host, matchId, (row, seat, now) => {
      requireActive(row);
      if (row.drawOffer) return row.drawOffer === seat ? null : endedBy(seat, 'DRAW_AGREED', row, now);
      const refusal = whyNoDrawOffer(row, seat);
      if (refusal) throw new ApiError('CONFLICT', refusal);
      return drawOffered(row, seat);
    });
  }

  acceptDraw(host: Host, matchId: string): Promise<SeenMatch> {
    return this.change(host, matchId, (row, seat, now) => {
      if (row.result?.reason === 'DRAW_AGREED') return null;
      requireActive(row);
      if (row.drawOffer !== opponentOf(seat)) throw new ApiError('CONFLICT', 'Your opponent has no draw on offer.');
      return endedBy(seat, 'DRAW_AGREED', row, now);
    });
  }

  /** Declines the opponent's offer, or takes back one's own. */
  declineDraw(host: Host, matchId: string): Promise<SeenMatch> {
    return this.change(host, matchId, (row, seat) => {
      requireActive(row);
      return row.drawOffer && (row.drawOffer === seat ? drawWithdrawn : drawDeclined)(row, seat);
    });
  }

  /** An admin's abort, in the transaction that audits it. The Hosts are shown the explanation. */
  async abort(matchId: string, explanation: string | null | undefined, tx: Queryable): Promise<void> {
    const row = await this.log.lock(matchId, tx);
    if (row === undefined) throw notFound('match');
    const now = this.time.now();
    const whyAborted = explanation ? `An admin stopped the match: ${explanation}` : STOPPED_BY_ADMIN;
    await this.writer.commit(aborted(row, whyAborted, now), now, tx);
  }

  /** For an account that is closing, whose row the transaction should have locked first. */
  async concedeAll(host: Host, tx: Queryable): Promise<void> {
    const now = this.time.now();
    for (const row of await this.log.lockActive(host.id, tx)) {
      await this.writer.commit(endedBy(ownSeat(row, host), 'CONCEDED', row, now), now, tx);
    }
  }

  private async change(
    host: Host,
    matchId: string,
    decide: (row: MatchRow, seat: Seat, now: Date) => MatchChange | null,
  ): Promise<SeenMatch> {
    const outcome = await this.writer.change(matchId, (row, now) => decide(row, ownSeat(row, host), now));
    return this.matches.show(outcome, host);
  }
}

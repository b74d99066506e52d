import { Injectable } from '@nestjs/common';
import { lockAccount } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { MatchLog } from '../log/match-log.js';
import { ownSeat } from '../match-row.js';
import type { MatchNote, SetMatchNoteInput } from './reminder.shapes.js';

const NOTE = { text: true, version: true } as const;

/** Private notes on matches. They lie outside the log and the match's row, so writing one tells the opponent nothing. */
@Injectable()
export class NotesService {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
  ) {}

  async of({ id: accountId }: Host, matchId: string, db: Queryable = this.database): Promise<MatchNote> {
    const where = { accountId_matchId: { accountId, matchId } };
    return (await db.prisma.matchNote.findUnique({ where, select: NOTE })) ?? { text: '', version: 0 };
  }

  async set(host: Host, { matchId, text, version }: SetMatchNoteInput): Promise<MatchNote> {
    const row = await this.log.read(matchId);
    if (row === null) throw notFound('match of yours');
    ownSeat(row, host);

    return this.database.transaction(async (tx) => {
      await lockAccount(host.id, tx);
      const before = await this.of(host, matchId, tx);
      if (before.text === text) return before;
      if (version != null && version !== before.version) {
        throw new ApiError('CONFLICT', 'The note has been changed since you read it.');
      }
      const key = { accountId: host.id, matchId };
      const note = { text, version: before.version + 1 };
      const where = { accountId_matchId: key };
      return tx.prisma.matchNote.upsert({ where, create: { ...key, ...note }, update: note, select: NOTE });
    });
  }
}

import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import { bySeat, startGame } from '../../engine/index.js';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { cardsIn, toSetUp, type StoredSetUp } from '../log/stored-set-up.js';
import { MatchesService } from '../matches.service.js';
import { MatchRecord, RECORD_TYPE, RECORD_VERSION } from './record.shapes.js';
import { shuffledDirectory } from './shuffled-directory.js';

/** Exports finished matches. */
@Injectable()
export class RecordsService {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly releases: ReleaseStore,
  ) {}

  async export(matchId: string, viewer: Pick<Host, 'id'> | null): Promise<MatchRecord> {
    const match = await this.matches.require(matchId, viewer);
    if (match.result === null) throw new ApiError('CONFLICT', 'The match has no record until it is finished.');
    if (match.result.reason === 'ABORTED') throw new ApiError('NOT_FOUND', 'An aborted match has no record.');

    const { prisma } = this.database;
    const setUp = (await prisma.setUp.findUniqueOrThrow({ where: { matchId } })) as unknown as StoredSetUp;
    const log = await prisma.action.findMany({
      where: { matchId },
      orderBy: { sequence: 'asc' },
      select: { sequence: true, seat: true, at: true, action: true },
    });
    const release = await this.releases.byNumber(match.release);
    const start = startGame(toSetUp(setUp, release));

    // Parsing keeps only the fields that a record has.
    return MatchRecord.parse({
      type: RECORD_TYPE,
      recordVersion: RECORD_VERSION,
      id: match.id,
      rulesVersion: setUp.rulesVersion,
      release: match.release,
      terms: match.terms,
      format: setUp.format,
      startedAt: match.startedAt.toISOString(),
      finishedAt: match.finishedAt?.toISOString(),
      seedCommitment: match.seedCommitment,
      seed: setUp.seed,
      nonce: setUp.nonce,
      challenger: start.challengerSeat,
      sides: bySeat((seat) => ({
        host: match.hosts[seat === 'FIRST' ? 0 : 1],
        deck: (seat === start.challengerSeat ? setUp.challengerDeck : setUp.acceptorDeck).entries,
        directory: shuffledDirectory(start, seat),
      })),
      cards: cardsIn(setUp, release),
      actions: log.map(({ sequence, seat, at, action }) => ({ version: sequence, seat, at: at.toISOString(), action })),
      result: match.result,
    });
  }
}

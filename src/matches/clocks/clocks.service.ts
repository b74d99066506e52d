import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import { opponentOf } from '../../engine/index.js';
import { Database } from '../../platform/database/database.js';
import { ApiError, invalidField } from '../../platform/errors.js';
import { MAX_DAYS_GIVEN, MAX_SECONDS_GIVEN } from '../api/clock.shapes.js';
import type { ClockSettings, ClockSettingsInput, GiveTimeInput } from '../api/clock.shapes.js';
import { MatchWriter } from '../log/match-writer.js';
import { amended, ownSeat } from '../match-row.js';
import { MatchesService } from '../matches.service.js';
import { requireActive } from '../play/endings.js';
import type { SeenMatch } from '../view/seen-match.js';
import { withMoreTime } from './clock.js';

const SETTINGS = { timeZone: true, autoVacation: true } as const;

/** A Host's settings for all their clocks, and the time that they give an opponent. */
@Injectable()
export class ClocksService {
  constructor(
    private readonly database: Database,
    private readonly writer: MatchWriter,
    private readonly matches: MatchesService,
  ) {}

  async settingsOf({ id: accountId }: Host): Promise<ClockSettings> {
    const chosen = await this.database.prisma.clockSettings.findUnique({ where: { accountId }, select: SETTINGS });
    return chosen ?? { timeZone: null, autoVacation: false };
  }

  changeSettings({ id: accountId }: Host, input: ClockSettingsInput): Promise<ClockSettings> {
    const change = { timeZone: input.timeZone ?? undefined, autoVacation: input.autoVacation ?? undefined };
    return this.database.prisma.clockSettings.upsert({
      where: { accountId },
      create: { accountId, ...change },
      update: change,
      select: SETTINGS,
    });
  }

  async giveTime(host: Host, { matchId, seconds, givenBefore }: GiveTimeInput): Promise<SeenMatch> {
    const outcome = await this.writer.change(matchId, (row, now) => {
      const to = opponentOf(ownSeat(row, host));
      const given = row.timeGiven[to];
      if (givenBefore != null && given === givenBefore + seconds) return null;
      requireActive(row);
      if (row.hosts[to].username === BOT_USERNAME) throw new ApiError('CONFLICT', 'The bot needs no time.');
      if (givenBefore != null && given !== givenBefore) {
        throw new ApiError(
          'CONFLICT',
          'You have given time since, perhaps on another device. Look at the clock again.',
        );
      }
      if (given + seconds > MAX_SECONDS_GIVEN) {
        throw invalidField('seconds', `You can give at most ${MAX_DAYS_GIVEN} days in one match.`);
      }
      return amended(row, {
        ...withMoreTime(row, to, seconds, now),
        timeGiven: { ...row.timeGiven, [to]: given + seconds },
      });
    });
    return this.matches.show(outcome, host);
  }
}

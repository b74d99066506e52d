import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { rolesFor } from '../../accounts/auth/access.js';
import { BotHost } from '../../bots/bot-host.js';
import { Release } from '../../catalogue/releases/release.js';
import { CardPool, CardPools } from '../../decks/card-pool.js';
import { PlayedDecks } from '../../matches/records/played-decks.js';
import type { Terms } from '../../matches/terms.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';

/** How a match with the draft's cards differs: which cards it gets, and who may be offered it. */
@Injectable()
export class DraftMatches {
  constructor(
    private readonly pools: CardPools,
    private readonly playedDecks: PlayedDecks,
    private readonly bot: BotHost,
  ) {}

  /**
   * The cards of a match that would start now on these terms. The rematch of a draft match keeps that match's cards and
   * format, whatever has become of the draft. Call it outside a transaction.
   */
  async poolFor(terms: Terms, rematchOfId?: string | null): Promise<CardPool> {
    if (!terms.draft) return this.pools.published();
    const pool = await this.pools.drafted();
    if (!rematchOfId) return pool;

    const { number, cards, formats, starterDecks, keywords } = pool.catalogue;
    const kept = await this.playedDecks.cardsAndFormatOf(rematchOfId);
    const contents = {
      cards: [...cards, ...kept.cards],
      formats: [...formats.filter(({ code }) => code !== kept.format.code), kept.format],
      starterDecks,
      keywords,
    };
    return new CardPool(pool.release, new Release(number, contents));
  }

  /** Refuses a draft match that anyone but editors could see, or that would change a rating. */
  async requireAllowed(terms: Terms, challenger: Host, opponent: Host | null, tx: Queryable): Promise<void> {
    if (!terms.draft) return;
    if (terms.rated) throw new ApiError('BAD_USER_INPUT', 'A draft match cannot be rated.');
    if (terms.public) throw new ApiError('BAD_USER_INPUT', 'A draft match cannot be public.');
    if (!opponent) throw new ApiError('BAD_USER_INPUT', 'A draft match needs an opponent: name an editor, or the bot.');

    const outsider = await tx.prisma.account.findFirst({
      where: {
        id: { in: [challenger.id, opponent.id], not: this.bot.id },
        NOT: { roles: { hasSome: rolesFor('edit-cards') } },
      },
      select: { username: true },
    });
    if (outsider) {
      throw new ApiError('FORBIDDEN', `${outsider.username} is not an editor, so cannot play a draft match.`);
    }
  }
}

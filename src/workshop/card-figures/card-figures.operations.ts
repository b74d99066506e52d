import { z } from 'zod';
import { Operations, Query } from '../../accounts/operation.js';
import { rulesKeyOf } from '../../catalogue/cards/rules-key.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import { keyOf, type ReleasedCard } from '../../catalogue/releases/release.js';
import { InRelease } from '../../catalogue/releases/release.shapes.js';
import { PageArgs, paged, type Page } from '../../platform/api/paging.js';
import { groupBy } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { type CardFigures, CardFiguresConnection } from './card-figures.shapes.js';
import { BATCH } from './match-counter.js';
import { figuresOf, type Tally } from './tally.js';

/** Fewer could tell how one Host's matches went. */
const MIN_SIDES = 10;

const FiguresArgs = PageArgs.extend(InRelease.shape);

@Operations('Playtests')
export class CardFiguresOperations {
  constructor(
    private readonly database: Database,
    private readonly releases: ReleaseStore,
  ) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/card-figures',
    args: FiguresArgs,
    output: CardFiguresConnection,
    description: `Editors: how the cards of a release do in matches between people. Matches are added ${BATCH.matches} or more at a time, among ${BATCH.hosts} or more Hosts, and a card is listed once ${MIN_SIDES} sides have held it.`,
  })
  async cardFigures(args: z.infer<typeof FiguresArgs>): Promise<Page<CardFigures>> {
    const { cards } = await this.releases.byNumberOrCurrent(args.release);
    const rows = await this.database.prisma.cardTally.findMany({
      where: { tally: { path: ['sides'], gte: MIN_SIDES } },
    });
    const byCode = groupBy(rows, ({ code }) => code);
    const key = { schema: z.string(), of: ({ card }: CardFigures & { card: ReleasedCard }) => keyOf(card) };
    return paged(args, key, (after = '', take) =>
      cards
        .filter((card) => keyOf(card) > after)
        .flatMap((card) => {
          const row = byCode.get(card.code)?.find(({ rulesKey }) => rulesKey === rulesKeyOf(card));
          return row ? [{ card, ...figuresOf(row.tally as unknown as Tally) }] : [];
        })
        .slice(0, take),
    );
  }
}

import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import type { Lexicon } from '../../engine/index.js';
import { paged, type Page, type PageArgs } from '../../platform/api/paging.js';
import { advisoryLock } from '../../platform/database/advisory-lock.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { ApiError, invalidFields, notFound } from '../../platform/errors.js';
import { mapYielding } from '../../platform/map-yielding.js';
import { checkCard } from '../cards/check-card.js';
import { withTags } from '../cards/lexicon.js';
import { DraftStore } from '../draft/draft-store.js';
import { checkUnfinished, type UnfinishedContent } from './unfinished-card.js';
import type { SeenUnfinished, UnfinishedCard, UnfinishedCardInput } from './unfinished.shapes.js';

const MAX_UNFINISHED = 1000;

const WITH_AUTHOR = { include: { author: { select: HOST_FIELDS } } } as const;
type Row = Prisma.UnfinishedCardGetPayload<typeof WITH_AUTHOR>;

/** They are no part of the draft: publishing or discarding it leaves them, and they do not raise its version. */
@Injectable()
export class UnfinishedCardsService {
  constructor(
    private readonly database: Database,
    private readonly drafts: DraftStore,
    private readonly auditLog: AuditLogWriter,
  ) {}

  async page(args: PageArgs): Promise<Page<UnfinishedCard>> {
    const { lexicon } = await this.drafts.asRelease();
    return paged(
      args,
      { schema: z.string().regex(/^[\w-]+$/), of: ({ code }: UnfinishedCard) => code },
      async (after, take) => {
        const query = { where: { code: { gt: after } }, orderBy: { code: 'asc' }, take } as const;
        const rows = await this.database.prisma.unfinishedCard.findMany({ ...query, ...WITH_AUTHOR });
        return mapYielding(rows, (row) => toUnfinishedCard(row, lexicon));
      },
    );
  }

  async find(code: string): Promise<UnfinishedCard | null> {
    const row = await this.database.prisma.unfinishedCard.findUnique({ where: { code }, ...WITH_AUTHOR });
    return row && toUnfinishedCard(row, (await this.drafts.asRelease()).lexicon);
  }

  async keep(author: Host, input: UnfinishedCardInput): Promise<UnfinishedCard> {
    const { lexicon } = await this.drafts.asRelease();
    const checked = checkUnfinished(input, lexicon);
    if (!checked.ok) throw invalidFields(checked.mistakes);
    const { code, name } = checked.card;

    return this.database.transaction(async (tx) => {
      requireUnchanged(await this.lock([code], tx), author, input);
      await this.put([checked.card], author, tx);
      await this.auditLog.record(
        author,
        { act: 'UNFINISHED_CARD_KEPT', subject: code, text: `Kept ${name} as unfinished.` },
        tx,
      );
      return toUnfinishedCard(
        await tx.prisma.unfinishedCard.findUniqueOrThrow({ where: { code }, ...WITH_AUTHOR }),
        lexicon,
      );
    });
  }

  discard(editor: Host, code: string, seen: SeenUnfinished): Promise<true> {
    return this.database.transaction(async (tx) => {
      const rows = await this.lock([code], tx);
      if (rows.length === 0) throw notFound('unfinished card');
      requireUnchanged(rows, editor, seen);
      await tx.prisma.unfinishedCard.delete({ where: { code } });
      const text = `Discarded the unfinished card "${code}".`;
      await this.auditLog.record(editor, { act: 'UNFINISHED_CARD_DISCARDED', subject: code, text }, tx);
      return true as const;
    });
  }

  /** For an import. Unless told to overwrite, it refuses to replace another editor's. */
  async keepAll(cards: readonly UnfinishedContent[], author: Host, overwrite: boolean, tx: Queryable): Promise<void> {
    const rows = await this.lock(
      cards.map(({ code }) => code),
      tx,
    );
    if (!overwrite) requireUnchanged(rows, author, {});
    await this.put(cards, author, tx);
  }

  /** Drops the author's own unfinished versions of cards that they have now drafted. */
  async finish(cards: readonly { code: string }[], author: Host, tx: Queryable): Promise<void> {
    await tx.prisma.unfinishedCard.deleteMany({
      where: { authorId: author.id, code: { in: cards.map(({ code }) => code) } },
    });
  }

  private async lock(codes: string[], tx: Queryable): Promise<Row[]> {
    await advisoryLock('unfinished cards', tx);
    return tx.prisma.unfinishedCard.findMany({ where: { code: { in: codes } }, ...WITH_AUTHOR });
  }

  private async put(cards: readonly UnfinishedContent[], author: Host, { prisma }: Queryable): Promise<void> {
    await prisma.unfinishedCard.deleteMany({ where: { code: { in: cards.map(({ code }) => code) } } });
    if ((await prisma.unfinishedCard.count()) + cards.length > MAX_UNFINISHED) {
      throw new ApiError('LIMIT_REACHED', `At most ${MAX_UNFINISHED} cards can be unfinished. Finish or discard some.`);
    }
    await prisma.unfinishedCard.createMany({
      data: cards.map((card) => ({ code: card.code, content: card, authorId: author.id })),
    });
  }
}

function requireUnchanged(rows: readonly Row[], editor: Host, { basedOn }: SeenUnfinished): void {
  const changed = rows.find(({ id, authorId }) => (basedOn ? id !== basedOn : authorId !== editor.id));
  if (!changed) return;
  const cause = `${changed.author.username} has written the unfinished card "${changed.code}"`;
  throw new ApiError('CONFLICT', `${cause}. Read it before you replace it.`);
}

function toUnfinishedCard({ id, content, author }: Row, lexicon: Lexicon): UnfinishedCard {
  const card = content as unknown as UnfinishedContent;
  const check = checkCard(card, withTags(lexicon, card.tags));
  return { ...card, id, author, mistakes: check.ok ? [] : check.mistakes.map(({ message }) => message) };
}

import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { summarise } from '../formats/deck-problems.js';
import { ReleaseStore } from '../releases/release-store.js';
import type { Release } from '../releases/release.js';
import type { ReleaseSummary } from '../releases/release.shapes.js';
import type { PublishArgs, SeenDraft } from './draft-input.shapes.js';
import { DraftStore } from './draft-store.js';
import { type Draft, partsThatDiffer } from './draft.js';
import { returnTo } from './earlier-release.js';
import { publishProblems } from './publish-problems.js';
import { putCards } from './put-cards.js';
import { putParts } from './put-parts.js';
import { select } from './selection.js';

/** What is done to the draft as a whole: publishing it, or replacing it. */
@Injectable()
export class Publisher {
  constructor(
    private readonly drafts: DraftStore,
    private readonly releases: ReleaseStore,
    private readonly time: Time,
  ) {}

  publish(admin: Host, { notes, only, draftVersion }: PublishArgs): Promise<ReleaseSummary> {
    return this.drafts.change(admin, async (draft, { prisma }) => {
      draft.requireVersion(draftVersion);
      const { release, problems } = only
        ? select(draft, only)
        : { release: draft.next, problems: publishProblems(draft.next) };
      if (problems.length > 0) {
        const what = only ? 'These changes' : 'The draft';
        throw new ApiError('ILLEGAL_DECK', `${what} cannot be published. ${summarise(problems)}`, { problems });
      }

      const { number, formats, starterDecks, keywords } = release;
      const summary = { number, notes: notes?.length ? notes : null, publishedAt: this.time.now() };
      await prisma.release.createMany({ data: { ...summary, formats, starterDecks, keywords } });
      const chosen = only && { code: { in: only.cards ?? [] } };
      await prisma.cardRevision.updateMany({
        where: { releaseNumber: null, ...chosen },
        data: { releaseNumber: number },
      });
      const act = { act: 'CATALOGUE_PUBLISHED', subject: String(number), text: `Published release ${number}.` };
      return { result: summary, act };
    });
  }

  discard(admin: Host, { draftVersion }: SeenDraft): Promise<true> {
    return this.drafts.change(admin, async (draft, tx) => {
      draft.requireVersion(draftVersion);
      await replace(draft, draft.current, admin, tx);
      const text = `Discarded the draft of release ${draft.next.number}.`;
      return { result: true, act: { act: 'DRAFT_DISCARDED', text } };
    });
  }

  async draftReturnTo(admin: Host, number: number, { draftVersion }: SeenDraft): Promise<true> {
    const earlier = await this.releases.byNumber(number);
    const plan = (draft: Draft): Promise<Release> => {
      draft.requireVersion(draftVersion);
      if (typeof draftVersion !== 'number' && draft.drafted.size + draft.draftedParts().length > 0) {
        throw new ApiError(
          'CONFLICT',
          'This would replace the changes in the draft. Read it, and say which version of it to replace.',
        );
      }
      return returnTo(earlier, draft.current);
    };
    return this.drafts.changeAsPlanned(admin, plan, async (returned, draft, tx) => {
      await replace(draft, returned, admin, tx);
      return {
        result: true,
        act: { act: 'RETURN_DRAFTED', subject: String(number), text: `Drafted a return to release ${number}.` },
      };
    });
  }
}

async function replace(draft: Draft, wanted: Release, admin: Host, tx: Queryable): Promise<void> {
  const { cards, formats, starterDecks, keywords } = wanted;
  await tx.prisma.cardRevision.deleteMany({ where: { releaseNumber: null } });
  await putCards(
    cards.filter((card) => card !== draft.current.card(card.code)),
    admin,
    draft,
    tx,
  );
  await putParts({ formats, starterDecks, keywords }, partsThatDiffer(draft.next, wanted), admin, draft, tx);
}

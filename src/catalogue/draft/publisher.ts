import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { ApiError } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { summarise } from '../formats/deck-problems.js';
import { DRAFT_ID } from '../releases/first-release.js';
import type { ReleaseSummary } from '../releases/release.shapes.js';
import type { PublishArgs, SeenDraft } from './draft-input.shapes.js';
import { DraftStore } from './draft-store.js';
import { publishProblems } from './publish-problems.js';

/** Publishes the draft, or discards it. After either, the draft equals the current release. */
@Injectable()
export class Publisher {
  constructor(
    private readonly drafts: DraftStore,
    private readonly time: Time,
  ) {}

  publish(admin: Host, { notes, draftVersion }: PublishArgs): Promise<ReleaseSummary> {
    return this.drafts.change(admin, async (draft, { prisma }) => {
      draft.requireVersion(draftVersion);
      const problems = publishProblems(draft.next);
      if (problems.length > 0) {
        throw new ApiError('ILLEGAL_DECK', `The draft cannot be published. ${summarise(problems)}`, { problems });
      }

      const { number, formats, starterDecks, keywords } = draft.next;
      const release = { number, notes: notes?.length ? notes : null, publishedAt: this.time.now() };
      await prisma.release.createMany({ data: { ...release, formats, starterDecks, keywords } });
      await prisma.cardRevision.updateMany({ where: { releaseNumber: null }, data: { releaseNumber: number } });
      const act = { act: 'CATALOGUE_PUBLISHED', subject: String(number), text: `Published release ${number}.` };
      return { result: release, act };
    });
  }

  discard(admin: Host, { draftVersion }: SeenDraft): Promise<true> {
    return this.drafts.change(admin, async (draft, { prisma }) => {
      draft.requireVersion(draftVersion);
      const { formats, starterDecks, keywords } = draft.current;
      await prisma.cardRevision.deleteMany({ where: { releaseNumber: null } });
      const changedAt = draft.marksAfter(draft.draftedParts(), admin);
      await prisma.draft.update({ where: { id: DRAFT_ID }, data: { formats, starterDecks, keywords, changedAt } });
      const text = `Discarded the draft of release ${draft.next.number}.`;
      return { result: true, act: { act: 'DRAFT_DISCARDED', text } };
    });
  }
}

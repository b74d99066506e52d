import { isDeepStrictEqual } from 'node:util';
import type { Host } from '../../accounts/account.shapes.js';
import { keywordKey } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { Release, type ReleasedCard, type ReleaseParts } from '../releases/release.js';

export interface DraftedCard {
  readonly card: ReleasedCard;
  readonly author: Host;
}

/** The last change to each format, starter deck and keyword, under its `partKey`. A stored format. */
export type ChangeMarks = Record<string, { version: number; authorId: string }>;

/** What a release holds besides cards. */
export type Part = 'format' | 'starterDeck' | 'keyword';

export function partKey(part: Part, id: string): string {
  return `${part}:${id}`;
}

/** By `partKey`. */
export function partsThatDiffer(one: Release, other: Release): string[] {
  const parts = [one, other].flatMap(({ formats, starterDecks, keywords }) => [
    ...formats.map(({ code }) => ['format', code] as const),
    ...starterDecks.map(({ id }) => ['starterDeck', id] as const),
    ...keywords.map(({ name }) => ['keyword', keywordKey(name)] as const),
  ]);
  const differing = parts.filter(([part, id]) => !isDeepStrictEqual(one[part](id), other[part](id)));
  return differing.map(([part, id]) => partKey(part, id));
}

interface DraftContents extends ReleaseParts {
  readonly drafted: readonly DraftedCard[];
  readonly marks: ChangeMarks;
}

/** The draft at one version: the current release, with what admins have changed laid over it. */
export class Draft {
  /** What publishing would make of it. */
  readonly next: Release;
  /** The cards that differ from the current release, by code. */
  readonly drafted: ReadonlyMap<string, DraftedCard>;
  private readonly marks: ChangeMarks;

  constructor(
    readonly version: number,
    readonly current: Release,
    { drafted, marks, ...parts }: DraftContents,
  ) {
    const cards = [...current.cards, ...drafted.map(({ card }) => card)];
    this.next = new Release(current.number + 1, { cards, ...parts });
    this.drafted = new Map(drafted.map((entry) => [entry.card.code, entry]));
    this.marks = marks;
  }

  /** Who has drafted this card, unless it is `admin`. */
  otherAuthorOf(code: string, admin: Host): Host | null {
    const author = this.drafted.get(code)?.author;
    return author && author.id !== admin.id ? author : null;
  }

  requireVersion(expectedVersion: number | null | undefined): void {
    if ((expectedVersion ?? this.version) === this.version) return;
    throw new ApiError(
      'CONFLICT',
      `The draft is at version ${this.version} now. Read what has changed, and try again.`,
    );
  }

  /**
   * Optimistic lock on a card: `basedOn` must be its latest revision. Without it, no other admin may have drafted the
   * card.
   */
  requireCardUnchanged(code: string, admin: Host, basedOn: string | null | undefined): void {
    const other = this.otherAuthorOf(code, admin);
    if (basedOn ? basedOn === this.next.card(code)?.id : !other) return;
    const cause = other ? `${other.username} has drafted the card "${code}"` : `The card "${code}" has changed`;
    throw new ApiError('CONFLICT', `${cause}. Read it again before you change it.`);
  }

  /**
   * Optimistic lock on a part: it must not have changed since the draft version that `admin` read.
   * Without a version, no other admin may have drafted it.
   */
  requirePartUnchanged(part: Part, id: string, admin: Host, expectedVersion: number | null | undefined): void {
    const mark = this.marks[partKey(part, id)];
    if (!mark) return;
    if (
      typeof expectedVersion === 'number'
        ? mark.version <= expectedVersion
        : mark.authorId === admin.id || !this.isDrafted(part, id)
    )
      return;
    throw new ApiError(
      'CONFLICT',
      `This was changed at version ${mark.version} of the draft. Read it again before you change it.`,
    );
  }

  /** The `partKey` of each part that differs from the current release. */
  draftedParts(): string[] {
    return partsThatDiffer(this.current, this.next);
  }

  /** The marks of the next version, in which `admin` changes the parts with these keys. */
  marksAfter(keys: readonly string[], admin: Host): ChangeMarks {
    const mark = { version: this.version + 1, authorId: admin.id };
    return { ...this.marks, ...Object.fromEntries(keys.map((key) => [key, mark])) };
  }

  private isDrafted(part: Part, id: string): boolean {
    return !isDeepStrictEqual(this.current[part](id), this.next[part](id));
  }
}

import { isDeepStrictEqual } from 'node:util';
import type { Host } from '../../accounts/account.shapes.js';
import { ApiError } from '../../platform/errors.js';
import type { Format } from '../formats/format.shapes.js';
import { Release, type ReleasedCard, type StarterDeck } from '../releases/release.js';

export interface DraftedCard {
  readonly card: ReleasedCard;
  readonly author: Host;
}

/** The last change to each format and starter deck, under its `partKey`. A stored format. */
export type ChangeMarks = Record<string, { version: number; authorId: string }>;

/** What a release holds besides cards. */
export type Part = 'format' | 'starterDeck';

export function partKey(part: Part, id: string): string {
  return `${part}:${id}`;
}

interface DraftParts {
  readonly drafted: readonly DraftedCard[];
  readonly formats: readonly Format[];
  readonly starterDecks: readonly StarterDeck[];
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
    { drafted, formats, starterDecks, marks }: DraftParts,
  ) {
    const cards = [...current.cards, ...drafted.map(({ card }) => card)];
    this.next = new Release(current.number + 1, { cards, formats, starterDecks });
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
    throw new ApiError('CONFLICT', `${cause}. Read it again, and send its id as basedOn.`);
  }

  /**
   * Optimistic lock on a format or a starter deck: it must not have changed since the draft version that `admin` read.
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
      `This was changed at version ${mark.version} of the draft. Read the draft again, and send its version as draftVersion.`,
    );
  }

  /** The `partKey` of each format and starter deck that differs from the current release. */
  draftedParts(): string[] {
    const drafted = (part: Part, ids: string[]): string[] =>
      ids.filter((id) => this.isDrafted(part, id)).map((id) => partKey(part, id));
    return [this.current, this.next].flatMap(({ formats, starterDecks }) => [
      ...drafted(
        'format',
        formats.map(({ code }) => code),
      ),
      ...drafted(
        'starterDeck',
        starterDecks.map(({ id }) => id),
      ),
    ]);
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

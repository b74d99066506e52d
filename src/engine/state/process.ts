import type { Ability } from '../cards/abilities.js';
import type { Group } from '../cards/selector.js';
import type { Ref } from './action.js';
import type { File, Game } from './game.js';
import { NONE } from './none.js';
import type { BySeat, Seat } from './seat.js';

/** An ability that is waiting or running. All that it remembers is here, so it can stop at a choice and go on. */
export interface Process {
  readonly source: File;
  readonly host: Seat;
  readonly ability: Ability;
  /** The targets of its Input. */
  readonly targets: readonly Ref[];
  /** The Input that this one answers. */
  readonly answers: Ref | null;
  /** The place of its next step. */
  at: number;
  /** Whether that step has passed its "if" and its "you may". */
  confirmed: boolean;
  /** The answers to that step's choices of cards so far; null where nothing fitted. */
  chosen: readonly (File | null)[];
  it: readonly File[];
  /** What it last took with "every", less what it has picked since. */
  rest: readonly File[];
  /** Whether its last step acted. */
  did: boolean;
  /** Whether a false condition or a "no" ended its last sentence. */
  cutShort: boolean;
  /** The hidden cards that it has shown to each Host. */
  shown: BySeat<readonly Ref[]>;
  /** Who cannot know all of the above, because it has picked where they cannot see. */
  secretFrom: readonly Seat[];
  /** True in a copy from which those secrets are left out. */
  readonly redacted: boolean;
}

/** From where a piece of text is read. */
export interface Scope {
  readonly game: Game;
  readonly source: File;
  readonly host: Seat;
  /** How a lasting sentence counts: by printed Memory, so that none depends on another. Null for other text. */
  readonly countPrinted: ((scope: Scope, group: Group) => number) | null;
  /** Null for a lasting sentence, and for an Input's targets. */
  readonly process: Process | null;
}

const NOTHING_SHOWN: Process['shown'] = { FIRST: NONE, SECOND: NONE };

export function newProcess(
  source: File,
  host: Seat,
  ability: Ability,
  it: readonly File[],
  targets: readonly Ref[] = NONE,
  answers: Ref | null = null,
): Process {
  return {
    source,
    host,
    ability,
    targets,
    answers,
    at: 0,
    confirmed: false,
    chosen: NONE,
    it,
    rest: NONE,
    did: false,
    cutShort: false,
    shown: NOTHING_SHOWN,
    secretFrom: NONE,
    redacted: false,
  };
}

/** Field by field, for the same reason as a game. */
export function copyOfProcess(process: Process): Process {
  return {
    source: process.source,
    host: process.host,
    ability: process.ability,
    targets: process.targets,
    answers: process.answers,
    at: process.at,
    confirmed: process.confirmed,
    chosen: process.chosen,
    it: process.it,
    rest: process.rest,
    did: process.did,
    cutShort: process.cutShort,
    shown: process.shown,
    secretFrom: process.secretFrom,
    redacted: process.redacted,
  };
}

/** The Process as a Host or a spectator knows it, built by copying. */
export function processSeenBy(viewer: Seat | null, process: Process): Process {
  const { source, host, ability, targets, answers, at, confirmed, secretFrom } = process;
  const known = viewer === null ? NONE : process.shown[viewer];
  const seen = { at, confirmed, chosen: viewer === host ? process.chosen : NONE, secretFrom };
  const shown = viewer === null ? NOTHING_SHOWN : { ...NOTHING_SHOWN, [viewer]: known };
  const base = { ...newProcess(source, host, ability, NONE, targets, answers), ...seen, shown };

  if (viewer === null ? secretFrom.length === 0 : !secretFrom.includes(viewer)) {
    return { ...base, it: process.it, rest: process.rest, did: process.did, cutShort: process.cutShort };
  }
  const ifShown = (files: readonly File[]): File[] => files.filter(({ ref }) => known.includes(ref));
  return { ...base, it: ifShown(process.it), rest: ifShown(process.rest), redacted: true };
}

export function show(process: Process, seat: Seat, files: readonly File[]): void {
  const known = new Set([...process.shown[seat], ...files.map(({ ref }) => ref)]);
  process.shown = { ...process.shown, [seat]: [...known] };
}

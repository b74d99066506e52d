import { abilitiesOf, NO_ABILITIES, withProcesses, type Abilities, type GivenProcess } from '../cards/abilities.js';
import type { Card } from '../cards/card.js';
import type { BlockLimit } from '../language/changes.js';
import type { Trait } from '../language/traits.js';
import type { Ref } from './action.js';
import { has } from './card-index.js';
import type { File, Game } from './game.js';
import { NONE } from './none.js';
import { SEATS, type Seat } from './seat.js';

/** Keeps every sum of Memory within the API's whole numbers. */
const MAX_MEMORY = 1_000_000;

/** The changes that a Program was given on the same terms. It keeps them until they end, or it leaves the Desktop. */
export interface Given {
  /** They end when the next `END` window closes, or the next in this seat's turn, or never. */
  readonly until: 'NEXT_END' | Seat | null;
  /** The attachment that they come from, and end with. */
  readonly from: Ref | null;
  readonly memory: number;
  readonly damage: number;
  readonly traits: readonly Trait[];
  /** `text` tells whether two are the same. */
  readonly blockLimits: readonly { readonly limit: BlockLimit; readonly text: string }[];
  readonly processes: readonly GivenProcess[];
}

/** What happens to a Program while it is on a Desktop. */
export interface ProgramState {
  /** Whose Desktop it is on. */
  readonly host: Seat;
  /** The sum of this turn's changes to its Memory. */
  readonly change: number;
  /** Every other change. */
  readonly given: readonly Given[];
  readonly counters: number;
  /** What is attached to it. An attached Input is in no zone; an attached Program stays on its Desktop. */
  readonly attachments: readonly File[];
  readonly attachedTo: Ref | null;
  /** The cards that it keeps in the Archive until it leaves. */
  readonly holding: readonly Ref[];
}

/** A copy on the Desktop. */
export interface Program extends File, ProgramState {
  /** The same copy without its state. */
  readonly file: File;
  /** Its text as it is now: none if it has lost it, and more if it has been given some. */
  readonly abilities: Abilities;
  /** Its status before lasting sentences, with a Memory that may be negative. */
  readonly base: Status;
}

/** What a Program's printed values and changes come to. */
export interface Status {
  memory: number;
  /** What it deals when it attacks unblocked. */
  damage: number;
  traits: readonly Trait[];
}

/**
 * The one source of a Program's current Memory and traits. Lasting sentences count as they stood when the present step
 * began, so a step acts on all its cards at once.
 */
export function statusOf({ lasting }: Game, program: Program): Readonly<Status> {
  if (lasting === null) return clamped(program.base);
  return lasting.statuses[lasting.programs.indexOf(program)] ?? clamped(program.base);
}

/** Those that it has been given, and those of lasting sentences, its own included. */
export function blockLimitsOf({ lasting }: Game, program: Program): readonly BlockLimit[] {
  if (program.given.length === 0 && !lasting?.totals.blockLimits.length) return NONE;
  const limits: BlockLimit[] = [];
  for (const { blockLimits } of program.given) for (const { limit } of blockLimits) limits.push(limit);
  const place = lasting?.programs.indexOf(program) ?? -1;
  for (const { limit, bits } of lasting?.totals.blockLimits ?? NONE) if (has(bits, place)) limits.push(limit);
  return limits;
}

/** Current on a Desktop, and printed elsewhere. */
export function memoryOf(game: Game, file: File): number {
  return isProgram(file) ? statusOf(game, file).memory : file.card.memory;
}

export function totalMemory(game: Game, files: readonly File[]): number {
  return files.reduce((total, file) => total + memoryOf(game, file), 0);
}

export function hasTraitNow(game: Game, program: Program, trait: Trait): boolean {
  const { traits } = statusOf(game, program);
  return traits.length > 0 && traits.includes(trait);
}

/** What a card with this much Memory adds to its Host's. */
export function memoryGivenBy({ card }: File, memory: number): number {
  return card.kind === 'VIRUS' ? -memory : memory;
}

export function isProgram(file: File): file is Program {
  return 'host' in file;
}

/** An event about changed Programs holds these, or it would keep every past state of each in memory. */
export function asFile(file: File): File {
  return isProgram(file) ? file.file : file;
}

/** A card as it arrives on `host`'s Desktop. */
export function newProgram(file: File, host: Seat): Program {
  return programOf(asFile(file), host === 'FIRST' ? NEW_ON_FIRST : NEW_ON_SECOND);
}

const [NEW_ON_FIRST, NEW_ON_SECOND] = SEATS.map((host): ProgramState => ({
  host,
  change: 0,
  given: NONE,
  counters: 0,
  attachments: NONE,
  attachedTo: null,
  holding: NONE,
})) as [ProgramState, ProgramState];

/** This and `programOf` spell out every field, since spreading them doubles the time of the heaviest actions. */
export function changed(program: Program, changes: Partial<ProgramState>): Program {
  const { host = program.host, change = program.change, given = program.given, counters = program.counters } = changes;
  const { attachments = program.attachments, attachedTo = program.attachedTo, holding = program.holding } = changes;
  const { ref, owner, card, created, file } = program;
  const abilities = giveSameText(given, program.given) ? program.abilities : abilitiesWith(card, given);
  const base =
    given === program.given && change === program.change ? program.base : baseOf(card, abilities, change, given);
  return {
    ref,
    owner,
    card,
    created,
    file,
    host,
    change,
    given,
    counters,
    attachments,
    attachedTo,
    holding,
    abilities,
    base,
  };
}

export function programOf(file: File, state: ProgramState): Program {
  const { ref, owner, card, created } = file;
  const { host, change, given, counters, attachments, attachedTo, holding } = state;
  const abilities = abilitiesWith(card, given);
  const base = baseOf(card, abilities, change, given);
  return {
    ref,
    owner,
    card,
    created,
    file,
    host,
    change,
    given,
    counters,
    attachments,
    attachedTo,
    holding,
    abilities,
    base,
  };
}

function baseOf(card: Card, abilities: Abilities, thisTurn: number, given: readonly Given[]): Status {
  const base: Status = { memory: card.memory + thisTurn, damage: 1, traits: abilities.traits };
  for (const { memory, damage, traits } of given) {
    base.memory += memory;
    base.damage += damage;
    base.traits = withTraits(base.traits, traits);
  }
  return base;
}

/** One of the two lists itself, where that has them all. */
export function withTraits(some: readonly Trait[], more: readonly Trait[]): readonly Trait[] {
  if (more.length === 0 || some === more) return some;
  if (some.length === 0) return more;
  return more.every((trait) => some.includes(trait)) ? some : [...new Set([...some, ...more])];
}

function clamped(status: Status): Status {
  const { memory, damage, traits } = status;
  if (memory >= 0 && memory <= MAX_MEMORY && damage >= 0 && damage <= MAX_MEMORY) return status;
  return { memory: inRange(memory), damage: inRange(damage), traits };
}

export function inRange(amount: number): number {
  return Math.min(MAX_MEMORY, Math.max(0, amount));
}

function giveSameText(some: readonly Given[], others: readonly Given[]): boolean {
  return (
    some === others ||
    (some.length === others.length &&
      some.every(
        ({ traits, processes }, place) => traits === others[place]?.traits && processes === others[place].processes,
      ))
  );
}

function abilitiesWith(card: Card, given: readonly Given[]): Abilities {
  if (given.length === 0) return abilitiesOf(card);
  let abilities = given.some(({ traits }) => traits.includes('LOSES_TEXT')) ? NO_ABILITIES : abilitiesOf(card);
  for (const { processes } of given) if (processes.length > 0) abilities = withProcesses(abilities, processes);
  return abilities;
}

import type { Card, Sentence } from '../cards/card.js';
import { BLOCK_LIMIT_TABLE, type BlockLimit } from '../language/changes.js';
import { printText } from '../language/sentences.js';
import type { Trait } from '../language/traits.js';
import type { Ref } from '../state/action.js';
import type { File, Game } from '../state/game.js';
import { NONE } from '../state/none.js';
import { blockLimitsOf, statusOf, type Given, type Program, type ProgramState } from '../state/program.js';
import type { Seat } from '../state/seat.js';
import { printOnce } from './print-once.js';

export interface FileView {
  readonly ref: Ref;
  readonly card: Card;
}

/** Everything about a Program is public. */
export interface ProgramView extends FileView {
  /** With every change. */
  readonly memory: number;
  /** What it deals when it attacks unblocked. */
  readonly damage: number;
  /** As they are now. */
  readonly traits: readonly Trait[];
  /** Its limits on blocking and the Processes that it has been given, in words. */
  readonly extraText: readonly string[];
  readonly counters: number;
  readonly owner: Seat;
  readonly created: boolean;
  /** The Inputs that are attached to it. */
  readonly attachments: readonly FileView[];
  /** The Program that it is attached to. */
  readonly attachedTo: Ref | null;
  /** The cards that it keeps in the Archive until it leaves. */
  readonly holding: readonly Ref[];
  /** What the rules work the above out from, for `suppose`. */
  readonly state: ProgramState;
}

export function fileView({ ref, card }: File): FileView {
  return { ref, card };
}

export function programView(game: Game, program: Program): ProgramView {
  const { ref, card, owner, created, host, change, given, counters, attachments, attachedTo, holding } = program;
  const { memory, damage, traits } = statusOf(game, program);
  const blockLimits = blockLimitsOf(game, program);
  const isPlain = given.length === 0 && blockLimits.length === 0;
  return {
    ref,
    card,
    memory,
    damage,
    traits,
    extraText: isPlain ? NONE : extraTextOf(blockLimits, given),
    counters,
    owner,
    created,
    attachments:
      attachments.length === 0 ? NONE : attachments.filter((file) => file.card.kind === 'INPUT').map(fileView),
    attachedTo,
    holding,
    state: { host, change, given, counters, attachments, attachedTo, holding },
  };
}

const limitText = printOnce((limit: BlockLimit) => `${BLOCK_LIMIT_TABLE.print(limit)}.`);
const sentenceText = printOnce((sentence: Sentence) => printText([sentence]));

function extraTextOf(blockLimits: readonly BlockLimit[], given: readonly Given[]): string[] {
  const processes = given.flatMap((each) => each.processes).map(({ sentence }) => sentenceText(sentence));
  return [...new Set(blockLimits.map(limitText)), ...processes];
}

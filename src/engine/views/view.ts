import { costOf } from '../rules/inputs.js';
import type { Ref, Result } from '../state/action.js';
import type { File, Game, Prompt, PromptKind, Step } from '../state/game.js';
import { NONE } from '../state/none.js';
import { bySeat, type BySeat, type Seat } from '../state/seat.js';
import { fileView, programView, type FileView, type ProgramView } from './file-view.js';
import { optionsAt, type Options } from './options.js';
import { progressOf, type Progress } from './progress.js';
import { describePrompt } from './prompt-text.js';

export const PHASES = ['DRAW', 'UPLOAD', 'SYSTEM', 'END'] as const;
export type Phase = (typeof PHASES)[number];

/** Who is looking: a seat, or null for a spectator. */
export type Viewer = Seat | null;

export interface SideView {
  readonly seat: Seat;
  readonly systemPoints: number;
  readonly memory: number;
  readonly desktop: ProgramView[];
  /** Null unless it is the viewer's. */
  readonly hand: FileView[] | null;
  /** The Inputs in `hand` that do not cost their printed Memory. */
  readonly changedCosts: readonly { readonly ref: Ref; readonly cost: number }[];
  readonly handSize: number;
  readonly directorySize: number;
  readonly missedDraws: number;
  readonly recycleBin: FileView[];
  readonly archive: FileView[];
  /** How much Critical Damage to this Host is still to be prevented this turn. */
  readonly prevention: number;
  readonly preventsAll: boolean;
  /** These three decide what the Host can still create, for `suppose`. */
  readonly deckSize: number;
  readonly createdInAll: number;
  readonly createdThisTurn: number;
}

export interface PromptView {
  readonly seat: Seat;
  readonly kind: PromptKind;
  readonly text: string;
  /** Null unless the viewer is asked. */
  readonly options: Options | null;
}

export interface View {
  readonly you: Viewer;
  readonly rulesVersion: number;
  readonly version: number;
  readonly startingSystemPoints: number;
  readonly turn: number;
  readonly turnSeat: Seat;
  readonly phase: Phase;
  readonly sides: BySeat<SideView>;
  /** Bottom first. */
  readonly chain: { readonly seat: Seat; readonly input: FileView; readonly targets: Ref[] }[];
  readonly attack: { readonly viruses: Ref[]; readonly blocker: Ref | null; readonly blocked: Ref[] } | null;
  readonly prompt: PromptView | null;
  readonly result: Result | null;
  readonly progress: Progress;
}

const PHASE_OF: Record<Step, Phase> = {
  DRAW: 'DRAW',
  UPLOAD: 'UPLOAD',
  ATTACK: 'SYSTEM',
  BLOCK: 'SYSTEM',
  DAMAGE: 'SYSTEM',
  END: 'END',
  CLEAN_UP: 'END',
};

/** The one gate that state leaves by. It copies what the viewer may see, and never deletes what they may not. */
export function viewOf(game: Game, viewer: Viewer, names: BySeat<string> = SEAT_NAMES): View {
  const { attack, prompt } = game;
  return {
    you: viewer,
    rulesVersion: game.rules.version,
    version: game.version,
    startingSystemPoints: game.startingSystemPoints,
    turn: game.turn,
    turnSeat: game.turnSeat,
    phase: PHASE_OF[game.step],
    sides: bySeat((seat) => sideView(game, seat, viewer)),
    chain: game.chain.map(({ input, targets }) => ({
      seat: input.owner,
      input: fileView(input),
      targets: [...targets],
    })),
    attack: attack && { viruses: [...attack.viruses], blocker: attack.blocker, blocked: [...attack.blocked] },
    prompt: prompt && promptView(game, prompt, viewer, names),
    result: game.result,
    progress: progressOf(game, viewer),
  };
}

/** What sentences call the Hosts when no names are given. */
export const SEAT_NAMES: BySeat<string> = { FIRST: 'First', SECOND: 'Second' };

function sideView(game: Game, seat: Seat, viewer: Viewer): SideView {
  const side = game.sides[seat];
  return {
    seat,
    systemPoints: side.systemPoints,
    memory: side.memory,
    desktop: side.desktop.map((program) => programView(game, program)),
    hand: seat === viewer ? side.hand.map(fileView) : null,
    changedCosts: seat === viewer && game.lasting ? changedCosts(game, side.hand) : NONE,
    handSize: side.hand.length,
    directorySize: side.directory.length,
    missedDraws: side.missedDraws,
    recycleBin: side.recycleBin.map(fileView),
    archive: side.archive.map(fileView),
    prevention: side.prevention,
    preventsAll: side.preventsAll,
    deckSize: side.deckSize,
    createdInAll: side.createdInAll,
    createdThisTurn: side.createdThisTurn,
  };
}

function changedCosts(game: Game, hand: readonly File[]): SideView['changedCosts'] {
  return hand
    .filter((file) => file.card.kind === 'INPUT' && costOf(game, file) !== file.card.memory)
    .map((input) => ({ ref: input.ref, cost: costOf(game, input) }));
}

function promptView(game: Game, prompt: Prompt, viewer: Viewer, names: BySeat<string>): PromptView {
  const asked = prompt.seat === viewer;
  return {
    seat: prompt.seat,
    kind: prompt.kind,
    text: describePrompt(game, prompt, asked ? null : names[prompt.seat]),
    options: asked ? optionsAt(game, prompt) : null,
  };
}

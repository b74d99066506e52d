import type { Ref, Result } from '../state/action.js';
import type { Card } from '../cards/card.js';
import type { File, Game, Prompt, PromptKind, Step } from '../state/game.js';
import { memoryOf } from '../state/memory.js';
import { describePrompt } from './narration.js';
import { optionsAt, type Options } from './options.js';
import { bySeat, type BySeat, type Seat } from '../state/seat.js';

export const PHASES = ['DRAW', 'UPLOAD', 'SYSTEM', 'END'] as const;
export type Phase = (typeof PHASES)[number];

/** Who is looking: a seat, or null for a spectator. */
export type Viewer = Seat | null;

export interface FileView {
  readonly ref: Ref;
  readonly card: Card;
}

export interface ProgramView extends FileView {
  /** With this turn's changes. */
  readonly memory: number;
}

export interface SideView {
  readonly seat: Seat;
  readonly systemPoints: number;
  readonly memory: number;
  readonly desktop: ProgramView[];
  /** Null unless it is the viewer's. */
  readonly hand: FileView[] | null;
  readonly handSize: number;
  readonly directorySize: number;
  readonly missedDraws: number;
  readonly recycleBin: FileView[];
  readonly archive: FileView[];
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
  };
}

/** What sentences call the Hosts when no names are given. */
export const SEAT_NAMES: BySeat<string> = { FIRST: 'First', SECOND: 'Second' };

export function fileView({ ref, card }: File): FileView {
  return { ref, card };
}

function sideView(game: Game, seat: Seat, viewer: Viewer): SideView {
  const side = game.sides[seat];
  return {
    seat,
    systemPoints: side.systemPoints,
    memory: side.memory,
    desktop: side.desktop.map((program) => ({ ref: program.ref, card: program.card, memory: memoryOf(program) })),
    hand: seat === viewer ? side.hand.map(fileView) : null,
    handSize: side.hand.length,
    directorySize: side.directory.length,
    missedDraws: side.missedDraws,
    recycleBin: side.recycleBin.map(fileView),
    archive: side.archive.map(fileView),
  };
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

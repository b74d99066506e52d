import type { File, Game, Side } from '../../src/engine/state/game.js';
import {
  type Action,
  type Card,
  type Ending,
  type FileView,
  historyOf,
  opponentOf,
  PASS,
  type PromptKind,
  replay,
  type Seat,
  viewOf,
} from '../../src/engine/index.js';
import { hostMemory } from '../../src/engine/state/memory.js';
import { advanceToPrompt } from '../../src/engine/rules/order-of-work.js';
import { openStream } from '../../src/engine/state/random.js';
import { RULES_VERSION, rulesOf } from '../../src/engine/rules/versions.js';
import { coreCard, writeCard } from './core-set.js';

export const virus = (name: string, memory: number, text = '') => writeCard(name, 'VIRUS', memory, text);
export const antiVirus = (name: string, memory: number, text = '') => writeCard(name, 'ANTI_VIRUS', memory, text);
export const input = (name: string, cost: number, text = '') => writeCard(name, 'INPUT', cost, text);

/** Fills a Directory, or a Hand that only has to be non-empty. */
export const BLANK = input('Blank', 9);
/** Memory enough for any test's Viruses. */
export const RACK = antiVirus('Rack', 9);

/** Cards of the core set go by name. */
type Cards = (string | Card)[];

export interface SideLayout {
  systemPoints?: number;
  directory?: Cards;
  hand?: Cards;
  desktop?: Cards;
  recycleBin?: Cards;
}

export interface Layout {
  first?: SideLayout;
  second?: SideLayout;
  /** Odd turns are First's. */
  turn?: number;
  at?: 'DRAW' | 'UPLOAD' | 'ATTACK';
  nonce?: string;
}

export const TABLE_SEED = 'ab'.repeat(32);

/** A match in the middle of play: unless the layout says otherwise, at First's `ATTACK` step of turn 3. */
export function table({ first = {}, second = {}, turn = 3, at = 'ATTACK', nonce = '' }: Layout): Table {
  const turnSeat = turn % 2 === 1 ? 'FIRST' : 'SECOND';
  const game: Game = {
    rules: rulesOf(RULES_VERSION),
    challengerSeat: 'FIRST',
    startingSystemPoints: 10,
    sides: { FIRST: layOut('FIRST', first), SECOND: layOut('SECOND', second) },
    stream: openStream(TABLE_SEED, nonce),
    events: [],
    version: 0,
    turn,
    turnSeat,
    step: at,
    priority: turnSeat,
    passed: false,
    uploadedThisTurn: [],
    attack: null,
    chain: [],
    resolving: false,
    underWay: null,
    triggered: [],
    prompt: null,
    result: null,
  };
  advanceToPrompt(game);
  return new Table(game);
}

/** Refs count down, so that a rule that goes by ref cannot be mistaken for one that goes by order of arrival. */
function layOut(owner: Seat, layout: SideLayout): Side {
  let label = 99;
  const files = (cards: Cards = []): File[] =>
    cards.map((card) => ({
      ref: `${owner === 'FIRST' ? 'a' : 'b'}${String(label--)}`,
      owner,
      card: typeof card === 'string' ? coreCard(card) : card,
    }));
  const desktop = files(layout.desktop).map((file) => ({ ...file, change: 0 }));
  return {
    systemPoints: layout.systemPoints ?? 10,
    missedDraws: 0,
    desktop,
    memory: hostMemory(desktop),
    hand: files(layout.hand),
    recycleBin: files(layout.recycleBin),
    directory: files(layout.directory ?? new Array<Card>(10).fill(BLANK)),
    archive: [],
  };
}

const namesOf = (files: readonly FileView[] | null) => (files ?? []).map(({ card }) => card.name);

/**
 * Whoever is asked makes each move, and a refused move throws. Cards are named from that Host's side of the table:
 * their own before the opponent's, or 'enemy Worm' to be exact. A name that is repeated means the next copy.
 */
export class Table {
  constructor(readonly game: Game) {}

  get first() {
    return this.side('FIRST');
  }

  get second() {
    return this.side('SECOND');
  }

  /** Such as 'SECOND BLOCK'. */
  get asked() {
    const { prompt } = this.game;
    return prompt && `${prompt.seat} ${prompt.kind}`;
  }

  /** As the Host who is asked sees it. */
  get view() {
    return viewOf(this.game, this.seat);
  }

  get options() {
    return this.view.prompt?.options;
  }

  /** As a spectator reads it. */
  get story() {
    return historyOf(this.game, null).map(({ text }) => text);
  }

  /** The cards whose triggered Processes have started, in order. */
  get triggered() {
    return historyOf(this.game, null).flatMap(({ type, source }) => (type === 'TRIGGERED' ? [source?.card.name] : []));
  }

  act(action: Action | Ending, seat: Seat | null = this.seat) {
    return new Table(replay(this.game, [{ seat, action }]));
  }

  pass() {
    return this.act(PASS);
  }

  /** Passes until a prompt of this kind comes, or else until the turn or the match is over. */
  passUntil(kind: PromptKind | 'NEXT_TURN'): Table {
    if (this.game.prompt === null || this.game.prompt.kind === kind) return this;
    const next = this.pass();
    return next.game.turn === this.game.turn ? next.passUntil(kind) : next;
  }

  upload(...names: string[]) {
    return names.reduce<Table>((match, name) => match.act({ upload: { file: match.ref(name, 'hand') } }), this);
  }

  attack(...names: string[]) {
    return this.act({ attack: { viruses: this.refs(...names) } });
  }

  block(blocker: string, names: string[]) {
    const viruses = this.refs(...names.map((name) => `enemy ${name}`));
    return this.act({ block: { antiVirus: this.ref(blocker), viruses } });
  }

  activate(name: string, { pay, on = [] }: { pay: string[]; on?: string[] }) {
    const targets = on.map((target) => this.ref(target));
    return this.act({ activate: { input: this.ref(name, 'hand'), pay: this.refs(...pay), targets } });
  }

  free(name: string) {
    return this.act({ free: { virus: this.ref(name) } });
  }

  ref(name: string, firstLookIn: 'desktop' | 'hand' = 'desktop', copy = 0) {
    const enemy = opponentOf(this.seat);
    const sides = (name.startsWith('enemy ') ? [enemy] : [this.seat, enemy]).map((seat) => this.game.sides[seat]);
    const files = [...new Set([firstLookIn, 'desktop', 'recycleBin', 'hand'] as const)].flatMap((zone) =>
      sides.flatMap((side) => side[zone]),
    );
    const file = files.filter(({ card }) => card.name === name.replace(/^enemy /, ''))[copy];
    if (!file) throw new Error(`The table has no ${name}.`);
    return file.ref;
  }

  refs(...names: string[]) {
    return names.map((name, place) =>
      this.ref(name, 'desktop', names.slice(0, place).filter((n) => n === name).length),
    );
  }

  private get seat() {
    return this.game.prompt?.seat ?? this.game.turnSeat;
  }

  private side(seat: Seat) {
    const side = viewOf(this.game, seat).sides[seat];
    return {
      ...side,
      hand: namesOf(side.hand),
      desktop: namesOf(side.desktop),
      recycleBin: namesOf(side.recycleBin),
      archive: namesOf(side.archive),
      memoryOf: Object.fromEntries(side.desktop.map(({ card, memory }) => [card.name, memory])),
    };
  }
}

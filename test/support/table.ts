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
import { advanceToPrompt } from '../../src/engine/rules/order-of-work.js';
import { RULES_VERSION, rulesOf } from '../../src/engine/rules/versions.js';
import type { File, Game, Side } from '../../src/engine/state/game.js';
import { newGame, newSide } from '../../src/engine/state/new-game.js';
import { newProgram } from '../../src/engine/state/program.js';
import { openStream } from '../../src/engine/state/random.js';
import { setDesktop } from '../../src/engine/state/zones.js';
import { coreCard, writeCard } from './core-set.js';

export const virus = (name: string, memory: number, text = '') => writeCard(name, 'VIRUS', memory, text);
export const antiVirus = (name: string, memory: number, text = '') => writeCard(name, 'ANTI_VIRUS', memory, text);
export const input = (name: string, cost: number, text = '') => writeCard(name, 'INPUT', cost, text);

export const tagged = (card: Card, ...tags: string[]): Card => ({ ...card, tags });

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
  archive?: Cards;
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
  const game = newGame({
    rules: rulesOf(RULES_VERSION),
    challengerSeat: 'FIRST',
    startingSystemPoints: 10,
    sides: { FIRST: layOut('FIRST', first), SECOND: layOut('SECOND', second) },
    stream: openStream(TABLE_SEED, nonce),
  });
  Object.assign(game, { turn, turnSeat, step: at, priority: turnSeat });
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
      created: false,
    }));
  const desktop = files(layout.desktop).map((file) => newProgram(file, owner));
  const [hand, recycleBin] = [files(layout.hand), files(layout.recycleBin)];
  const directory = files(layout.directory ?? new Array<Card>(10).fill(BLANK));
  const side = {
    ...newSide(layout.systemPoints ?? 10, directory),
    hand,
    recycleBin,
    archive: files(layout.archive),
    deckSize: 99,
  };
  setDesktop(side, desktop);
  return side;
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

  run(name: string, { command = 0, pay = [] }: { command?: number; pay?: string[] } = {}) {
    return this.act({ run: { program: this.ref(name), command, pay: this.refs(...pay) } });
  }

  /** The names of the cards, or the words of the modes, that the Host who is asked may choose from. */
  get offered() {
    const choose = this.options?.choose;
    return choose && [...namesOf(choose.files), ...choose.modes];
  }

  /** A card by its name, or a mode by its words. */
  choose(name: string) {
    const { files = [], modes = [] } = this.options?.choose ?? {};
    if (modes.includes(name)) return this.act({ choose: { mode: modes.indexOf(name) } });
    return this.act({ choose: { file: files.find(({ card }) => card.name === name)?.ref ?? this.ref(name) } });
  }

  /** A Program of either Host, as everyone sees it. */
  program(name: string) {
    const { FIRST, SECOND } = viewOf(this.game, null).sides;
    return [...FIRST.desktop, ...SECOND.desktop].find(({ card }) => card.name === name);
  }

  storyFor(viewer: Seat | null) {
    return historyOf(this.game, viewer).map(({ text }) => text);
  }

  ref(name: string, firstLookIn: 'desktop' | 'hand' = 'desktop', copy = 0) {
    const enemy = opponentOf(this.seat);
    const sides = (name.startsWith('enemy ') ? [enemy] : [this.seat, enemy]).map((seat) => this.game.sides[seat]);
    const files = [...new Set([firstLookIn, 'desktop', 'recycleBin', 'hand', 'archive', 'directory'] as const)].flatMap(
      (zone) => sides.flatMap((side) => side[zone]),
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

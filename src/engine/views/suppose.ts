import type { Card } from '../cards/card.js';
import { questionIn } from '../rules/choices.js';
import { refreshLasting } from '../rules/lasting.js';
import { rulesOf } from '../rules/versions.js';
import { UNKNOWN_CARD } from '../state/chance.js';
import type { File, Game, Side } from '../state/game.js';
import { newGame, newSide } from '../state/new-game.js';
import { programOf } from '../state/program.js';
import { openStream } from '../state/random.js';
import { withRef } from '../state/refs.js';
import { bySeat, opponentOf, type BySeat, type Seat } from '../state/seat.js';
import { cardsOf, setDesktop } from '../state/zones.js';
import type { FileView } from './file-view.js';
import type { SideView, View } from './view.js';

const SEED = '00'.repeat(32);
const FIXED_STREAM = openStream(SEED, '');

/** What to take the hidden part of a game to be. */
export interface Guess {
  /** Top first. */
  readonly directories: BySeat<readonly Card[]>;
  /** For each Hand that the view does not show. */
  readonly hands: Partial<BySeat<readonly Card[]>>;
  /** Any text. It decides what chance will do. */
  readonly nonce: string;
}

/**
 * A game that would give this view, for a bot to try actions in. It accepts every option of the view. Hidden cards that
 * `guess` does not give are `UNKNOWN_CARD`, and chance follows a made-up stream. So unlike a forecast it can be played to
 * its end, but only as a guess.
 */
export function suppose(view: View, guess?: Guess): Game {
  const { version, turn, turnSeat, attack, prompt, result, startingSystemPoints } = view;
  const sides = bySeat((seat) => supposeSide(view.sides[seat], guess));
  const stream = guess ? openStream(SEED, guess.nonce) : FIXED_STREAM;
  const rules = rulesOf(view.rulesVersion);
  const game = Object.assign(
    newGame({ rules, challengerSeat: 'FIRST', startingSystemPoints, sides, stream }),
    view.progress,
    { version, turn, turnSeat, attack, result },
    {
      chain: view.chain.map(({ seat, input, targets }) => ({ input: fileOf(input, seat), targets })),
      prompt: prompt && { seat: prompt.seat, kind: prompt.kind },
    },
  );
  const offered = prompt?.options?.choose?.files ?? [];
  if (offered.length > 0) offer(game, offered);
  refreshLasting(game);
  return game;
}

function fileOf({ ref, card }: FileView, owner: Seat): File {
  return { ref, owner, card, created: false };
}

function supposeSide(view: SideView, guess: Guess | undefined): Side {
  const { seat, missedDraws, prevention, preventsAll, deckSize, createdInAll, createdThisTurn } = view;
  const known = (zone: FileView[]): File[] => zone.map((file) => fileOf(file, seat));
  const hidden = (zone: string, size: number, cards: readonly Card[] = []): File[] =>
    new Array<string>(size)
      // A guessed card can come into view, and a game may be supposed from that view in turn.
      .fill(guess ? `${zone}g` : zone)
      .map((prefix, place) => fileOf({ ref: prefix + String(place), card: cards[place] ?? UNKNOWN_CARD }, seat));
  const directory = hidden(`${seat}-d`, view.directorySize, guess?.directories[seat]);
  const side = Object.assign(newSide(view.systemPoints, directory), {
    hand: view.hand ? known(view.hand) : hidden(`${seat}-h`, view.handSize, guess?.hands[seat]),
    recycleBin: known(view.recycleBin),
    archive: known(view.archive),
    ...{ missedDraws, prevention, preventsAll, deckSize, createdInAll, createdThisTurn },
  });
  setDesktop(
    side,
    view.desktop.map(({ ref, owner, card, created, state }) => programOf({ ref, owner, card, created }, state)),
  );
  return side;
}

/** Hidden cards that the viewer may choose from take the places of unknown ones. */
function offer(game: Game, offered: readonly FileView[]): void {
  const { process, step } = questionIn(game);
  if (!('operation' in step && 'selector' in step.operation)) return;
  const { zone, side: whose } = step.operation.selector;
  const owner = whose === 'ENEMY' ? opponentOf(process.host) : process.host;
  const side = game.sides[owner];

  const both = [...cardsOf(game.sides.FIRST, zone), ...cardsOf(game.sides.SECOND, zone)];
  game.offered = offered.map((file) => withRef(both, file.ref) ?? fileOf(file, owner));
  const missing = game.offered.filter((file) => !both.includes(file));
  if (missing.length === 0) return;
  const pile = zone === 'HAND' ? 'hand' : 'directory';
  side[pile] = [...missing, ...side[pile].slice(missing.length)];
}

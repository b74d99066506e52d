import { questionIn } from '../rules/choices.js';
import { refreshLasting } from '../rules/lasting.js';
import { rulesOf } from '../rules/versions.js';
import { UNKNOWN_CARD } from '../state/chance.js';
import type { File, Game, Side } from '../state/game.js';
import { newGame, newSide } from '../state/new-game.js';
import { programOf } from '../state/program.js';
import { openStream } from '../state/random.js';
import { withRef } from '../state/refs.js';
import { bySeat, opponentOf, type Seat } from '../state/seat.js';
import { cardsOf, setDesktop } from '../state/zones.js';
import type { FileView } from './file-view.js';
import type { SideView, View } from './view.js';

const FIXED_STREAM = openStream('00'.repeat(32), '');

/**
 * A game that would give this view, for a bot to try actions in. It accepts every option of the view. Hidden cards are
 * `UNKNOWN_CARD` and chance follows a fixed stream, so unlike a forecast it can be played to its end, but only as a
 * guess.
 */
export function suppose(view: View): Game {
  const { version, turn, turnSeat, attack, prompt, result, startingSystemPoints } = view;
  const sides = bySeat((seat) => supposeSide(view.sides[seat]));
  const rules = rulesOf(view.rulesVersion);
  const game = Object.assign(
    newGame({ rules, challengerSeat: 'FIRST', startingSystemPoints, sides, stream: FIXED_STREAM }),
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

function supposeSide(view: SideView): Side {
  const { seat, missedDraws, prevention, preventsAll, deckSize, createdInAll, createdThisTurn } = view;
  const known = (zone: FileView[]): File[] => zone.map((file) => fileOf(file, seat));
  const unknown = (zone: string, size: number): File[] =>
    new Array<string>(size)
      .fill(zone)
      .map((prefix, place) => fileOf({ ref: prefix + String(place), card: UNKNOWN_CARD }, seat));
  const side = Object.assign(newSide(view.systemPoints, unknown(`${seat}-d`, view.directorySize)), {
    hand: view.hand ? known(view.hand) : unknown(`${seat}-h`, view.handSize),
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

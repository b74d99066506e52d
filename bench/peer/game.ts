// A card game for boardgame.io, of the size of System: 30-card decks, hidden hands, and 98 moves to a match.
// Its rules are far simpler, and a card in its state is only a ref and a code. Both favour the peer.
import { required } from '../../scripts/support/required.js';
import type { Api, Game, Move, State } from './library.js';

const INVALID_MOVE = 'INVALID_MOVE';
const DECK_SIZE = 30;
const OPENING_HAND = 5;
const SYSTEM_POINTS = 17;
const DESKTOP_SIZE = 4;

interface File {
  readonly ref: string;
  readonly code: string;
}

interface Side extends Record<'directory' | 'hand' | 'desktop' | 'recycleBin', File[]> {
  systemPoints: number;
}

export interface Table {
  readonly sides: Side[];
}

export const PLAYERS = ['0', '1'];
const opponentOf = (player: string): string => (player === '0' ? '1' : '0');
const sideOf = ({ sides }: Table, player: string): Side => required(sides[Number(player)], 'a side');

function newSide(player: string, random: Api<Table>['random']): Side {
  const deck = Array.from({ length: DECK_SIZE }, (_, place) => ({
    ref: `${player}-${place}`,
    code: `card-${place % 10}`,
  }));
  const directory = random.Shuffle(deck);
  const hand = directory.splice(0, OPENING_HAND);
  return { systemPoints: SYSTEM_POINTS, directory, hand, desktop: [], recycleBin: [] };
}

export const game: Game<Table> = {
  name: 'duel',
  disableUndo: true,
  setup: ({ random }) => ({ sides: PLAYERS.map((player) => newSide(player, random)) }),

  turn: {
    onBegin({ G, ctx }) {
      const { hand, directory } = sideOf(G, ctx.currentPlayer);
      hand.push(required(directory.pop(), 'a card to draw'));
    },
  },

  moves: {
    upload({ G, playerID }, ref) {
      const { hand, desktop } = sideOf(G, playerID);
      const place = hand.findIndex((file) => file.ref === ref);
      if (place < 0) return INVALID_MOVE;
      desktop.push(...hand.splice(place, 1));
      return undefined;
    },
    attack({ G, playerID }, ref) {
      if (!sideOf(G, playerID).desktop.some((program) => program.ref === ref)) return INVALID_MOVE;
      const enemy = sideOf(G, opponentOf(playerID));
      enemy.systemPoints -= 1;
      if (enemy.desktop.length > DESKTOP_SIZE) enemy.recycleBin.push(required(enemy.desktop.shift(), 'a Program'));
      return undefined;
    },
    pass({ events }) {
      events.endTurn();
      return undefined;
    },
  },

  endIf({ G }) {
    const loser = PLAYERS.find((player) => sideOf(G, player).systemPoints <= 0);
    return loser && { winner: opponentOf(loser) };
  },

  playerView: ({ G, playerID }) => ({
    sides: G.sides.map(({ directory, hand, ...open }, player) => ({
      ...open,
      hand: String(player) === playerID ? hand : null,
      handSize: hand.length,
      directorySize: directory.length,
    })),
  }),
};

/** The next move of whoever is on turn, as boardgame.io's own client would send it. */
export function chooseMove({ G, ctx }: State<Table>, credentials?: string): Move {
  const playerID = ctx.currentPlayer;
  const { hand, desktop } = sideOf(G, playerID);
  const move = (type: string, ...args: string[]): Move => ({
    type: 'MAKE_MOVE',
    payload: { type, args, playerID, credentials },
  });
  if (ctx.numMoves === 0) return move('upload', required(hand[0], 'a card in Hand').ref);
  return ctx.numMoves === 1 ? move('attack', required(desktop[0], 'a Program').ref) : move('pass');
}

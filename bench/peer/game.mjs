// A card game for boardgame.io, of the size of System: 30-card decks, hidden hands, and 98 moves to a match.
// Its rules are far simpler, and a card in its state is only a ref and a code. Both favour the peer.

const INVALID_MOVE = 'INVALID_MOVE';
const DECK_SIZE = 30;
const OPENING_HAND = 5;
const SYSTEM_POINTS = 17;
const DESKTOP_SIZE = 4;

export const PLAYERS = ['0', '1'];
const opponentOf = (player) => (player === '0' ? '1' : '0');

function newSide(player, random) {
  const deck = Array.from({ length: DECK_SIZE }, (_, place) => ({
    ref: `${player}-${place}`,
    code: `card-${place % 10}`,
  }));
  const directory = random.Shuffle(deck);
  const hand = directory.splice(0, OPENING_HAND);
  return { systemPoints: SYSTEM_POINTS, directory, hand, desktop: [], recycleBin: [] };
}

export const game = {
  name: 'duel',
  disableUndo: true,
  setup: ({ random }) => ({ sides: PLAYERS.map((player) => newSide(player, random)) }),

  turn: {
    onBegin({ G, ctx }) {
      const { hand, directory } = G.sides[ctx.currentPlayer];
      hand.push(directory.pop());
    },
  },

  moves: {
    upload({ G, playerID }, ref) {
      const { hand, desktop } = G.sides[playerID];
      const place = hand.findIndex((file) => file.ref === ref);
      if (place < 0) return INVALID_MOVE;
      desktop.push(...hand.splice(place, 1));
    },
    attack({ G, playerID }, ref) {
      if (!G.sides[playerID].desktop.some((program) => program.ref === ref)) return INVALID_MOVE;
      const enemy = G.sides[opponentOf(playerID)];
      enemy.systemPoints -= 1;
      if (enemy.desktop.length > DESKTOP_SIZE) enemy.recycleBin.push(enemy.desktop.shift());
    },
    pass({ events }) {
      events.endTurn();
    },
  },

  endIf({ G }) {
    const loser = PLAYERS.find((player) => G.sides[player].systemPoints <= 0);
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
export function chooseMove({ G, ctx }, credentials) {
  const playerID = ctx.currentPlayer;
  const { hand, desktop } = G.sides[playerID];
  const move = (type, ...args) => ({ type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } });
  if (ctx.numMoves === 0) return move('upload', hand[0].ref);
  return ctx.numMoves === 1 ? move('attack', desktop[0].ref) : move('pass');
}

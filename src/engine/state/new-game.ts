import type { File, Game, Side } from './game.js';
import { NONE } from './none.js';

type Fixed = Pick<Game, 'rules' | 'challengerSeat' | 'startingSystemPoints' | 'sides' | 'stream'>;

/** A game before its first turn. */
export function newGame({ rules, challengerSeat, startingSystemPoints, sides, stream }: Fixed): Game {
  return {
    rules,
    challengerSeat,
    startingSystemPoints,
    sides,
    stream,
    events: [],
    version: 0,
    turn: 0,
    turnSeat: 'FIRST',
    step: 'DRAW',
    priority: 'FIRST',
    passed: false,
    uploadedThisTurn: NONE,
    attackedThisTurn: NONE,
    usedThisTurn: NONE,
    watchersThisTurn: 0,
    stepsUnasked: 0,
    attack: null,
    chain: NONE,
    resolving: false,
    underWay: null,
    offered: NONE,
    triggered: NONE,
    lasting: null,
    prompt: null,
    result: null,
    turnSoFar: null,
    lastMade: null,
  };
}

/** A side whose cards are all in its Directory. */
export function newSide(systemPoints: number, directory: readonly File[]): Side {
  return {
    systemPoints,
    missedDraws: 0,
    directory,
    hand: NONE,
    desktop: NONE,
    memory: 0,
    features: 0,
    recycleBin: NONE,
    archive: NONE,
    prevention: 0,
    preventsAll: false,
    deckSize: directory.length,
    createdInAll: 0,
    createdThisTurn: 0,
  };
}

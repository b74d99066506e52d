import assert from 'node:assert/strict';
import type { Card } from '../../src/catalogue/cards/card.shapes.js';
import { SEATS, type PromptKind, type Ref } from '../../src/engine/index.js';
import type { MatchEvent } from '../../src/matches/api/event.shapes.js';
import type { MatchWithTable } from '../../src/matches/api/match.shapes.js';
import { until } from '../support/until.js';
import type { Caller } from './api.js';
import { SEARCHER } from './cards.js';
import type { Duel } from './duel.js';
import type { Lobby } from './lobby.js';

/** The server shuffles, so a position may take several matches to come up. */
const MAX_TRIES = 60;

const EVERY_STOP = ['RESPOND', ...['DRAW', 'DAMAGE', 'END'].flatMap((step) => [`OWN_${step}`, `OPPONENT_${step}`])];

/** One match for each ending. Returns those that have a record, which an aborted one has not. */
export async function playFinishedMatches(lobby: Lobby, admin: Caller): Promise<Record<string, Duel>> {
  const toTurn = async (turn: number, terms?: object): Promise<Duel> => {
    const duel = await lobby.start(terms);
    assert(await duel.playUntil((match) => match.turn >= turn), `A match ended before turn ${turn}.`);
    return duel;
  };

  const timedOut = await toTurn(3, { rated: true, clock: { initialSeconds: 10, incrementSeconds: 1, maxSeconds: 10 } });

  const systemDown = await lobby.start({ rated: true });
  await systemDown.playOut();

  const againstBot = await lobby.challengeBot();
  await againstBot.playOut();

  const conceded = await toTurn(5, { public: false });
  await conceded.host().post(`${conceded.path}/concede`);

  const drawn = await toTurn(4, { rated: true });
  await drawn.host('FIRST').post(`${drawn.path}/draw-offer`);
  await drawn.host('SECOND').post(`${drawn.path}/draw-offer/accept`);

  const aborted = await toTurn(3);
  await admin.post(`/admin${aborted.path}/abort`, { reason: 'Started by mistake.' });

  await until('a match to time out', async () => (await timedOut.seenBy()).result, 250);
  return { 'system-down': systemDown, 'against-the-bot': againstBot, conceded, drawn, 'timed-out': timedOut };
}

/** Matches left where their stored state matters most, by a description of each. */
export async function playRunningMatches(lobby: Lobby): Promise<Record<string, Duel>> {
  const reach = async (setUp: (duel: Duel) => Promise<boolean>, terms?: object): Promise<Duel> => {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const duel = await lobby.start(terms);
      if (await setUp(duel)) return duel;
    }
    throw new Error(`None of ${MAX_TRIES} matches came to the position of ${setUp.name}.`);
  };
  return {
    'in a chain, with a plan': await reach(inChainWithPlan),
    'at a stop, with a plan to attack': await reach(atStopWithPlan),
    'at FREE_MEMORY': await reach(atFreeMemory),
    'at CHOOSE, among hidden cards': await reach(atHiddenChoice),
    'at BLOCK, with a dropped plan': await reach(atBlockWithDroppedPlan),
    'rated, with a draw offer': await reach(withDrawOffer, { rated: true }),
  };
}

function inChainWithPlan(duel: Duel): Promise<boolean> {
  return duel.playUntil(async (match) => {
    if (!isAsked(match, 'RESPOND') || match.phase !== 'DRAW' || match.you === match.turnSeat) return false;
    const [file] = antiVirusesInHand(await duel.seenBy(match.turnSeat));
    if (!file) return false;
    return duel.setPlanIfForeseen(match.turnSeat, [{ at: 'UPLOAD', action: { upload: { file } } }]);
  });
}

async function atStopWithPlan(duel: Duel): Promise<boolean> {
  for (const seat of SEATS) await duel.setOrders(seat, { stops: EVERY_STOP });
  return duel.playUntil(async (match) => {
    if (!isAsked(match, 'DRAW') || match.you === match.turnSeat) return false;
    const planner = await duel.seenBy(match.turnSeat);
    const [file] = antiVirusesInHand(planner);
    const viruses = ownSide(planner)?.desktop.flatMap(({ ref, card }) => (card.kind === 'VIRUS' ? [ref] : []));
    if (!file || !viruses?.length) return false;
    const plan = [
      { at: 'UPLOAD', action: { upload: { file } } },
      { at: 'UPLOAD', action: { pass: true } },
      { at: 'ATTACK', action: { attack: { viruses } } },
    ];
    return duel.setPlanIfForeseen(match.turnSeat, plan);
  });
}

function atFreeMemory(duel: Duel): Promise<boolean> {
  return duel.playUntil((match) => isAsked(match, 'FREE_MEMORY'));
}

function atHiddenChoice(duel: Duel): Promise<boolean> {
  return duel.playUntil(({ prompt }) => prompt?.options?.choose?.source.card.code === SEARCHER);
}

async function atBlockWithDroppedPlan(duel: Duel): Promise<boolean> {
  await duel.setOrders('SECOND', { plan: [{ at: 'BLOCK', action: { pass: true } }] });
  return duel.playUntil((match) => Boolean(match.prompt?.options?.block));
}

async function withDrawOffer(duel: Duel): Promise<boolean> {
  if (!(await duel.playUntil(({ turn, you }) => turn >= 4 && you === 'SECOND'))) return false;
  await duel.host('FIRST').post(`${duel.path}/draw-offer`);
  return true;
}

/** Plays more matches until each of `cards` has been played, and each of its Processes has run. */
export async function playUntilEveryCardHasRun(lobby: Lobby, cards: readonly Card[]): Promise<void> {
  const missing = new Set(
    cards.flatMap(({ code, processes }) => [code, ...processes.map(({ trigger }) => processName(code, trigger))]),
  );
  const tickOff = async (duel: Duel): Promise<void> => {
    for (const name of (await duel.events()).flatMap(whatRan)) missing.delete(name);
  };

  for (const duel of lobby.duels) await tickOff(duel);
  for (let tries = 0; missing.size > 0; tries++) {
    assert(tries < MAX_TRIES, `These never ran: ${[...missing].join(', ')}`);
    const duel = await lobby.start();
    await duel.playOut();
    await tickOff(duel);
  }
}

function whatRan({ type, source, cards, trigger }: MatchEvent): string[] {
  if (type === 'UPLOADED') return cards.map(({ card }) => card.code);
  if (source && type === 'COMMAND_RUN') return [processName(source.card.code, 'RUN')];
  if (source && type === 'ACTIVATED') return [processName(source.card.code, 'COST')];
  return source && (type === 'TRIGGERED' || type === 'RESOLVING') ? [processName(source.card.code, trigger)] : [];
}

function processName(code: string, trigger: string | null): string {
  return trigger ? `${code} ${trigger}` : code;
}

function isAsked({ prompt }: MatchWithTable, kind: PromptKind): boolean {
  return prompt?.kind === kind;
}

function ownSide({ sides, you }: MatchWithTable): MatchWithTable['sides'][number] | undefined {
  return sides.find(({ seat }) => seat === you);
}

function antiVirusesInHand(match: MatchWithTable): Ref[] {
  return ownSide(match)?.hand?.flatMap(({ ref, card }) => (card.kind === 'ANTI_VIRUS' ? [ref] : [])) ?? [];
}

import { isDeepStrictEqual } from 'node:util';
import {
  bySeat,
  compileText,
  deckProblems,
  opponentOf,
  printText,
  readSentences,
  ruleSentences,
  rulesVersionFor,
  SEATS,
  startGame,
  type Card,
  type Deck,
  type Game,
  type Move,
  type Seat,
} from '../../engine/index.js';
import { MINUTE } from '../../platform/time/durations.js';
import { checkCommitment, checkResult, checkRulesVersion, ensure, replayLog } from './checks.js';
import type { MatchRecord, RecordedAction, RecordedCard } from './record.shapes.js';
import { shuffledDirectory } from './shuffled-directory.js';

/** Servers that share a database each stamp actions by their own clock. */
const CLOCK_SKEW = 5 * MINUTE;

/** Throws a `Discrepancy` at the first two parts of a record that do not agree. */
export function checkRecord(record: MatchRecord): void {
  const { terms, format, sides } = record;
  checkRulesVersion(record.rulesVersion);
  checkCommitment(record.seed, record.seedCommitment);
  ensure(terms.format === format.code, `The terms name the format "${terms.format}", not "${format.code}".`);
  ensure(sides.FIRST.host.id !== sides.SECOND.host.id, 'One Host has both seats.');

  const game = replayLog(deal(record), record.actions as (RecordedAction & Move)[]);
  checkResult(record.result, game);
  checkTimes(record);
}

function deal(record: MatchRecord): Game {
  const { rulesVersion, format, seed, nonce, challenger } = record;
  const cards = new Map(record.cards.map((card) => [card.code, readCard(card)]));
  ensure(cards.size === record.cards.length, 'Two cards have the same code.');
  const needed = rulesVersionFor([...cards.values()], format.firstSeatHandicap);
  const what = format.firstSeatHandicap ? 'Its format needs' : 'Its cards need';
  ensure(rulesVersion >= needed, `${what} rules version ${needed}, but it names version ${rulesVersion}.`);
  ensure((format.firstSeatHandicap ?? 0) < format.systemPoints, 'Its format leaves the first seat no System Points.');
  const decks = bySeat((seat) => legalDeck(record, seat, cards));

  const [challengerDeck, acceptorDeck] = [decks[challenger], decks[opponentOf(challenger)]];
  const start = startGame({
    rulesVersion,
    systemPoints: format.systemPoints,
    firstSeatHandicap: format.firstSeatHandicap,
    challengerDeck,
    acceptorDeck,
    seed,
    nonce,
  });
  ensure(
    start.challengerSeat === challenger,
    `The seed and the nonce seat the challenger ${start.challengerSeat}, not ${challenger}.`,
  );
  for (const seat of SEATS) {
    ensure(
      isDeepStrictEqual(shuffledDirectory(start, seat), record.sides[seat].directory),
      `The Directory of ${seat} is not what the seed and the nonce make of that deck.`,
    );
  }
  return start;
}

/**
 * The text and the stored sentences are compared as printed, so the compiled form may have grown since. The engine is
 * given what the compiler makes of that print, never the file's JSON, so it runs only cards that can be written.
 */
function readCard({ sentences: stored, text, ...card }: RecordedCard): Card {
  const disagreement = `The text of the card "${card.code}" does not agree with its compiled form.`;
  const sentences = readSentences(stored);
  ensure(sentences !== null, disagreement);

  // A record does not hold the definitions of keywords, but each card holds what its own meant.
  const written = text === printText(sentences) ? printText(ruleSentences(sentences)) : text;
  const compilation = compileText(card.kind, written);
  ensure(
    compilation.ok && printText(ruleSentences(compilation.sentences)) === printText(ruleSentences(sentences)),
    disagreement,
  );
  return { ...card, sentences: compilation.sentences };
}

function legalDeck({ sides, format }: MatchRecord, seat: Seat, cards: ReadonlyMap<string, Card>): Deck {
  const deck = sides[seat].deck.map(({ code, count }) => {
    const card = cards.get(code);
    ensure(card !== undefined, `The deck of ${seat} has the card "${code}", which the record lacks.`);
    return { card, count };
  });
  ensure(new Set(deck.map(({ card }) => card)).size === deck.length, `The deck of ${seat} lists a card twice.`);
  const problems = deckProblems(deck, format).map(({ message }) => message);
  ensure(problems.length === 0, `The deck of ${seat} is not legal. ${problems.join(' ')}`);
  return deck;
}

function checkTimes({ startedAt, finishedAt, actions }: MatchRecord): void {
  let latest = Date.parse(startedAt);
  let last = latest;
  for (const { version, at } of actions) {
    last = Date.parse(at);
    ensure(last >= latest - CLOCK_SKEW, `Action ${version} is dated before what led to it.`);
    latest = Math.max(latest, last);
  }
  ensure(last === Date.parse(finishedAt), 'The match is not dated as ending with its last action.');
}

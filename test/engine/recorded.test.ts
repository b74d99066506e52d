import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import {
  type Deck,
  EVENT_TYPES,
  type EventView,
  type Game,
  historyOf,
  type Move,
  replay,
  type SetUp,
  startGame,
  TRIGGERS,
} from '../../src/engine/index.js';

// scripts/record-match.ts writes these: the set-up on the first line, then a line for each move.
type Recording = [SetUp & { deck: Deck; events: string[] }, ...(Move & { prompt: string; events: string[] })[]];

const folder = new URL('../recorded/', import.meta.url);
const recordings = readdirSync(folder).map((file) => {
  const lines = readFileSync(new URL(file, folder), 'utf8').trim().split('\n');
  return [file, lines.map((line) => JSON.parse(line)) as Recording] as const;
});

function factsOf({ type, seat, source, cards, targets, amount, systemPoints, trigger, result }: EventView) {
  const refs = [source, ...cards, ...targets].map((file) => file?.ref);
  return [type, seat, ...refs, amount, systemPoints, trigger, result?.winner].filter((fact) => fact != null).join(' ');
}

/** Each event as its own Host sees it, so that draws are named. */
function eventsSince(game: Game, from: number) {
  const seenBySecond = historyOf(game, 'SECOND', undefined, from);
  return historyOf(game, 'FIRST', undefined, from).map((event, place) =>
    factsOf(event.seat === 'SECOND' ? (seenBySecond[place] ?? event) : event),
  );
}

describe('Recorded matches', () => {
  it.each(recordings)('replay to the same prompts and events: %s', (_, [{ deck, events, ...terms }, ...moves]) => {
    let game = startGame({ ...terms, challengerDeck: deck, acceptorDeck: deck });
    expect(eventsSince(game, 0)).toEqual(events);

    for (const move of moves) {
      const [prompt, known] = [game.prompt?.kind, game.events.length];
      game = replay(game, [move]);
      expect({ ...move, prompt, events: eventsSince(game, known) }).toEqual(move);
    }
    expect(game.result).not.toBeNull();
  });

  it('hold every type of event and every trigger between them', () => {
    const words = recordings.flatMap(([, lines]) => lines.flatMap(({ events }) => events.flatMap((e) => e.split(' '))));

    // A Command and a cost start with events of their own.
    const triggers = TRIGGERS.filter((trigger) => trigger !== 'RUN' && trigger !== 'COST');

    expect([...EVENT_TYPES, ...triggers].filter((word) => !words.includes(word))).toEqual([]);
  });
});

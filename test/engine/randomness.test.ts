import { createHash } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { commitmentTo, type Deck, startGame } from '../../src/engine/index.js';
import { below, openStream } from '../../src/engine/state/random.js';
import { arbitrarySetUp, setUpWith } from '../support/matches.js';
import { antiVirus, input, RACK, table, TABLE_SEED, virus } from '../support/table.js';

// Written from the published method with node:crypto, and sharing no code with the engine.
const sha256 = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();

function dice(seed: string, nonce: string) {
  const key = sha256(Buffer.from(seed, 'hex'), Buffer.from(nonce, 'utf8'));
  const words: number[] = [];
  let hashes = 0;
  return function roll(n: number): number {
    if (words.length === 0) {
      const hash = sha256(key, Buffer.from((hashes++).toString(16).padStart(8, '0'), 'hex'));
      for (let byte = 0; byte < 32; byte += 4) words.push(hash.readUInt32BE(byte));
    }
    const word = words.shift() ?? NaN;
    return word < 2 ** 32 - (2 ** 32 % n) ? word % n : roll(n);
  };
}

function shuffle(cards: string[], roll: (n: number) => number) {
  for (let i = cards.length - 1; i > 0; i--) {
    const j = roll(i + 1);
    [cards[i], cards[j]] = [cards[j] ?? '', cards[i] ?? ''];
  }
  return cards;
}

function directory(deck: Deck, letter: string, roll: (n: number) => number) {
  const codes = deck.flatMap(({ card, count }) => new Array<string>(count).fill(card.code)).sort();
  const labelled = shuffle(codes, roll).map((code, i) => `${letter}${String(i + 1).padStart(2, '0')} ${code}`);
  return shuffle(labelled, roll);
}

const seeds = fc.uint8Array({ minLength: 32, maxLength: 32 }).map((bytes) => Buffer.from(bytes).toString('hex'));
const seeded = { seed: 11, numRuns: 50 };

describe('Randomness', () => {
  it('commits to a seed with the SHA-256 of its bytes', () => {
    expect(commitmentTo(TABLE_SEED)).toBe(sha256(Buffer.from(TABLE_SEED, 'hex')).toString('hex'));
  });

  it.each([1, 6, 99, 2 ** 31 + 1, 2 ** 32])('gives below(%i) from the stream, passing over biased words', (n) => {
    const [stream, roll] = [openStream(TABLE_SEED, 'naïve 🎲'), dice(TABLE_SEED, 'naïve 🎲')];
    const bounds = Array.from({ length: 3000 }, (_, i) => (i % 2 === 0 ? n : 1000));

    expect(bounds.map((bound) => below(stream, bound))).toEqual(bounds.map(roll));
  });

  it('seats the Hosts, and shuffles, labels and shuffles again, as anyone can redo', () => {
    fc.assert(
      fc.property(arbitrarySetUp, seeds, (setUp, seed) => {
        const roll = dice(seed, setUp.nonce);
        const challengerFirst = roll(2) === 0;
        const { challengerDeck, acceptorDeck } = setUp;
        const { challengerSeat, sides } = startGame({ ...setUp, seed });
        const dealt = [sides.FIRST, sides.SECOND].map((side) =>
          [...side.hand, ...side.directory].map(({ ref, card }) => `${ref} ${card.code}`),
        );

        expect(challengerSeat).toBe(challengerFirst ? 'FIRST' : 'SECOND');
        expect(dealt).toEqual([
          directory(challengerFirst ? challengerDeck : acceptorDeck, 'a', roll),
          directory(challengerFirst ? acceptorDeck : challengerDeck, 'b', roll),
        ]);
      }),
      seeded,
    );
  });

  it('sorts codes by code unit, not as a dictionary would', () => {
    const deck = ['b', 'a10', 'B', 'a-z', 'a2'].map((code) => ({ card: { ...virus('Any', 1), code }, count: 2 }));
    const setUp = setUpWith({ challengerDeck: deck, acceptorDeck: deck });
    const roll = dice(setUp.seed, '');
    roll(2);
    const { hand, directory: rest } = startGame(setUp).sides.FIRST;

    expect([...hand, ...rest].map(({ ref, card }) => `${ref} ${card.code}`)).toEqual(directory(deck, 'a', roll));
  });

  // On a table refs count down, so these are in the reverse of their order of arrival.
  const byRef = ['E', 'D', 'C', 'B', 'A'];
  const five = byRef.toReversed().map((name) => virus(name, 1));
  const opponentAfter = (text: string, nonce: string) =>
    table({
      nonce,
      first: { desktop: [RACK, antiVirus('Coin', 1)], hand: [input('Script', 1, text)] },
      second: { desktop: [RACK, ...five], hand: five },
    })
      .activate('Script', { pay: ['Coin'] })
      .pass().second;

  it.each([
    ['a random pick', 'Archive a random Virus.', 0],
    ['a tie-break', 'Archive the largest Virus.', 0],
    ['a pick after one with a single candidate', 'Buffer the smallest friendly Program. Archive a random Virus.', 1],
    ['a pick after one with no candidate', 'Buffer a random friendly Virus. Archive a random Virus.', 0],
  ])('makes %s among the candidates sorted by ref', (_, text, wordsBefore) => {
    fc.assert(
      fc.property(fc.string(), (nonce) => {
        const roll = dice(TABLE_SEED, nonce);
        if (wordsBefore > 0) roll(1);

        expect(opponentAfter(text, nonce).archive).toEqual([byRef[roll(5)]]);
      }),
      seeded,
    );
  });

  it('Deletes one card at a time from what is left of the Hand, sorted by ref', () => {
    fc.assert(
      fc.property(fc.string(), (nonce) => {
        const [roll, hand] = [dice(TABLE_SEED, nonce), [...byRef]];
        const deleted = [5, 4, 3].flatMap((count) => hand.splice(roll(count), 1));

        expect(opponentAfter('Your opponent Deletes 3 at random.', nonce).recycleBin).toEqual(deleted);
      }),
      seeded,
    );
  });
});

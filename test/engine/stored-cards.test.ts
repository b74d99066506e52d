import fc from 'fast-check';
import { readSentences, startGame } from '../../src/engine/index.js';
import { arbitraryCard } from '../support/arbitrary-cards.js';
import { setUpWith } from '../support/matches.js';

const process = (operation: object) => [{ type: 'PROCESS', trigger: null, operations: [operation] }];

describe('Stored card text', () => {
  it('is read back as it was compiled', () => {
    fc.assert(
      fc.property(arbitraryCard, ({ sentences }) => {
        expect(readSentences(JSON.parse(JSON.stringify(sentences)))).toEqual(sentences);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it.each([
    ['no list', { type: 'TRAIT', trait: 'CANNOT_BLOCK' }],
    ['an unknown trait', [{ type: 'TRAIT', trait: 'FLYING' }]],
    ['an unknown operation', process({ type: 'TELEPORT' })],
    ['a number out of range', process({ type: 'DRAW', amount: 1000 })],
    ['a missing selector', process({ type: 'TERMINATE' })],
    ['a field of a later release', process({ type: 'DRAW', amount: 1, twice: true })],
  ])('is refused with %s', (_, stored) => {
    expect(readSentences(stored)).toBeNull();
  });
});

describe('A game', () => {
  it('carries the rules that its set-up names', () => {
    expect(startGame(setUpWith({ rulesVersion: 1 })).rules).toMatchObject({ version: 1, openingHand: 5 });
  });

  it('does not start under rules that are not known', () => {
    expect(() => startGame(setUpWith({ rulesVersion: 99 }))).toThrow('Rules version 99 is not known.');
  });
});

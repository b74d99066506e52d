import fc from 'fast-check';
import { seededRandom } from '../../src/bots/random.js';
import { decide } from '../../src/community/tournaments/rules/decide.js';
import { pairRound, roundsFor } from '../../src/community/tournaments/rules/rounds.js';
import { standingsOf } from '../../src/community/tournaments/rules/standings.js';

/** Plays a whole tournament with random results, draws and withdrawals. */
async function playOut(kind, size, seed, leaving) {
  const random = seededRandom(seed);
  const entrants = Array.from({ length: size }, (_, place) => ({ id: `h${place}`, seed: place + 1, playing: true }));
  const bestOf = kind === 'KNOCKOUT' && random() < 0.5 ? 3 : 1;
  const [pairings, rounds] = [[], []];
  for (let round = 1; round <= roundsFor(kind, size, null); round++) {
    const before = standingsOf(kind, entrants, pairings).filter(({ playing }) => playing);
    const pairs = await pairRound(kind, round, entrants, pairings);
    rounds.push({ before, pairs });
    for (const entrant of entrants) if (random() < leaving) entrant.playing = false;
    for (const hostIds of pairs) {
      const hosts = entrants.filter(({ id }) => hostIds.includes(id));
      const winners = [];
      while (!decide({ kind, bestOf }, hosts, winners)) winners.push([...hostIds, null][Math.floor(random() * 3)]);
      pairings.push({ round, hostIds, ...decide({ kind, bestOf }, hosts, winners) });
    }
  }
  return { pairings, rounds, standings: standingsOf(kind, entrants, pairings) };
}

const meeting = (hostIds) => hostIds.toSorted().join();

function forTournaments(kind, check) {
  const sizes = fc.integer({ min: 2, max: 40 });
  const property = fc.asyncProperty(sizes, fc.nat(), fc.constantFrom(0, 0.03, 0.3), async (size, seed, leaving) => {
    const played = await playOut(kind, size, seed, leaving);
    for (const { pairs } of played.rounds) expect(new Set(pairs.flat()).size).toBe(pairs.flat().length);
    const scoring = played.pairings.filter(({ outcome, winnerId }) => winnerId || outcome === 'PLAYED');
    expect(played.standings.reduce((total, { points }) => total + points, 0)).toBe(scoring.length);
    check({ size, ...played });
  });
  return fc.assert(property, { seed: 1, numRuns: 120 });
}

/** Whether these entrants can all be paired with somebody new. */
function canAvoidRepeats([first, ...others]) {
  return (
    !first ||
    others.some(
      (other) => !first.opponentIds.includes(other.id) && canAvoidRepeats(others.filter((each) => each !== other)),
    )
  );
}

test('in a round robin everyone meets everyone once, with no byes', () =>
  forTournaments('ROUND_ROBIN', ({ size, pairings }) => {
    expect(pairings.filter(({ hostIds }) => hostIds.length !== 2)).toEqual([]);
    expect([pairings.length, new Set(pairings.map(({ hostIds }) => meeting(hostIds))).size]).toEqual(
      Array(2).fill((size * (size - 1)) / 2),
    );
  }));

test('a knockout gives its byes to the best seeds, drops every loser, and ranks its winner first', () =>
  forTournaments('KNOCKOUT', ({ size, pairings, standings }) => {
    const byes = pairings.filter(({ outcome }) => outcome === 'BYE').map(({ winnerId }) => Number(winnerId.slice(1)));
    expect(byes.toSorted((a, b) => a - b)).toEqual([...byes.keys()]);
    const losers = pairings.flatMap(({ hostIds, winnerId }) => hostIds.filter((id) => id !== winnerId));
    expect([losers.length, new Set(losers).size]).toEqual([size - 1, size - 1]);
    expect(standings[0].id).toBe(pairings.at(-1).winnerId);
  }));

test('a Swiss pairs all who still play, repeats only what it must, and rests the lowest who has not rested', () =>
  forTournaments('SWISS', ({ rounds }) => {
    for (const { before, pairs } of rounds.filter((round) => round.before.length > 1)) {
      expect(pairs.flat().sort()).toEqual(before.map(({ id }) => id).sort());
      const bye = pairs.find((pair) => pair.length === 1)?.[0];
      const unrested = before.findLast(({ byes }) => byes === 0);
      if (bye && unrested) expect(bye).toBe(unrested.id);
      const repeats = pairs.some(([one, other]) => before.find(({ id }) => id === one).opponentIds.includes(other));
      expect(repeats).toBe(!canAvoidRepeats(before.filter(({ id }) => id !== bye)));
    }
  }));

test('a Swiss pairs equal scores, in a field of any size', async () => {
  const entrants = Array.from({ length: 256 }, (_, place) => ({ id: `h${place}`, seed: place + 1, playing: true }));
  const pairings = [];
  for (const round of [1, 2, 3]) {
    const points = new Map(standingsOf('SWISS', entrants, pairings).map((each) => [each.id, each.points]));
    const pairs = await pairRound('SWISS', round, entrants, pairings);
    expect(pairs.filter(([one, other]) => points.get(one) !== points.get(other))).toEqual([]);
    pairings.push(
      ...pairs.map((hostIds, slot) => ({ round, hostIds, outcome: 'PLAYED', winnerId: hostIds[slot % 2] })),
    );
  }
  expect(new Set(pairings.map(({ hostIds }) => meeting(hostIds))).size).toBe(3 * 128);
});

test('ties are broken as the manual says', () => {
  const entrants = ['a', 'b', 'c', 'd'].map((id, place) => ({ id, seed: place + 1, playing: true }));
  const results = [
    ['d', 'c'],
    ['a', 'b'],
    ['d', 'a'],
    ['c', 'b'],
  ];
  const pairings = results.map((hostIds) => ({ round: 1, hostIds, outcome: 'PLAYED', winnerId: hostIds[0] }));
  pairings.push({ round: 2, hostIds: ['b', 'd'], outcome: 'PLAYED', winnerId: 'b' });

  expect(standingsOf('SWISS', entrants, pairings)).toMatchObject([
    { id: 'd', points: 2 },
    { id: 'b', points: 1, opponentsPoints: 4, beatenPoints: 2 },
    { id: 'a', points: 1, opponentsPoints: 3, beatenPoints: 1 },
    { id: 'c', points: 1, opponentsPoints: 3, beatenPoints: 1 },
  ]);
});

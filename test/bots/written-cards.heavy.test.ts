import { Duel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { antiVirus, entriesOf, EVERY_MECHANIC, FORMAT, publish, saveWrittenDeck } from '../support/written-cards.js';

const server = useServer();

const EVERY = Object.fromEntries(EVERY_MECHANIC.map(({ code }) => [code, 1]));
const deckSize = EVERY_MECHANIC.length;

const CARDS = [
  antiVirus(
    'Shredder',
    9,
    "When uploaded: Delete every File in your opponent's Directory, then deal 1 Critical Damage.",
  ),
  antiVirus('Hoarder', 9, 'When uploaded: Buffer every File in your Directory, then deal 9 Critical Damage.'),
];

beforeAll(() => publish(server, [...EVERY_MECHANIC, ...CARDS], { deckSize, copies: deckSize }));

async function reportOn(decks: Record<string, number>[], matches: number) {
  const admin = await server.admin();
  const lists = decks.map((copies, place) => ({ list: { name: `Deck ${place}`, entries: entriesOf(copies) } }));
  const input = { decks: lists, format: FORMAT, matches, seed: 'written' };
  const { id } = (await admin.post('/admin/playtests', input).expect(201)).body;
  const read = async () => (await admin.get(`/admin/playtests/${id}`).expect(200)).body;
  const { status, report } = await until(async () => [await read()].find(({ finishedAt }) => finishedAt), 100_000);
  expect(status).toBe('FINISHED');
  return report;
}

/** How many sides drew each card of `EVERY`. */
const timesDrawn = ({ cards }): number[] =>
  cards.filter(({ code }) => code in EVERY).map(({ winRateWhenDrawn }) => winRateWhenDrawn.matches);
const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);

it("the server's bot answers every prompt of matches with every mechanic", async () => {
  const host = await server.signUp();
  const deckId = await saveWrittenDeck(host, EVERY);
  for (let played = 0; played < 3; played++) {
    const { matchId } = (await host.post('/challenges', { deckId, opponent: 'bot', format: FORMAT }).expect(201)).body;
    const { result } = await new Duel(matchId, host, host).playUntil(({ awaiting, you }) => awaiting !== you);
    expect(result?.reason).toBe('SYSTEM_DOWN');
  }
}, 120_000);

describe('a playtest', () => {
  it('reports on the cards of the decks, and on none that was created', async () => {
    const report = await reportOn([EVERY], 20);
    expect(report.cards.map(({ code }) => code)).toEqual(Object.keys(EVERY).sort());
    for (const times of timesDrawn(report)) expect(times).toBeGreaterThan(0);
    for (const times of timesDrawn(report)) expect(times).toBeLessThanOrEqual(2 * 20);
  }, 120_000);

  it('does not count as drawn the cards that were Deleted from a Directory', async () => {
    const drawn = total(timesDrawn(await reportOn([{ shredder: deckSize }, EVERY], 4)));
    expect(drawn).toBeGreaterThanOrEqual(4 * 5);
    expect(drawn).toBeLessThan(4 * deckSize);
  }, 120_000);

  it('counts as drawn the cards that were fetched to a Hand', async () => {
    const { cards } = await reportOn([{ hoarder: deckSize - 1, dig: 1 }, { gate: deckSize }], 6);
    expect(cards.find(({ code }) => code === 'dig').winRateWhenDrawn.matches).toBe(6);
  }, 120_000);
});

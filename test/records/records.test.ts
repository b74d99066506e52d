import { createHash } from 'node:crypto';
import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyRecord } from '../../src/commands/verify.js';
import { DAY, HOUR } from '../../src/platform/time/durations.js';
import { startDuel, starterDeckId, type Duel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();
const QUERY = 'query ($id: ID!) { matchRecord(id: $id) }';

let folder: string;
let duel: Duel;
let record;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'system-ccg-records-'));
  const hosts = [await server.signUp(), await server.signUp()];
  const deckIds = [await starterDeckId(hosts[0], 'Swarm'), await starterDeckId(hosts[0], 'Black Hat')];
  duel = await startDuel(server, { hosts, deckIds });
  await server.pass(HOUR);
  await duel.playOut();
  record = await recordOf(duel);
});
afterAll(() => rm(folder, { recursive: true }));

async function recordOf({ id, first }: Duel) {
  return (await first.get(`/matches/${id}/record`).expect(200)).body;
}

async function verify(content: object | string) {
  const file = join(folder, 'record.json');
  await writeFile(file, typeof content === 'string' ? content : JSON.stringify(content));
  return verifyRecord(file);
}

function tampered(change: (record) => unknown) {
  const copy = JSON.parse(JSON.stringify(record));
  change(copy);
  return copy;
}

const other = (seat: string) => (seat === 'FIRST' ? 'SECOND' : 'FIRST');
const sha256 = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();

describe('exporting', () => {
  test('a record tells the match as its Hosts saw it, the same to both and on both transports', async () => {
    const { id, terms, result, seed, seedCommitment, hosts, version, finishedAt } = await duel.seenBy(duel.first);
    expect(record).toMatchObject({ id, terms, result, seed, seedCommitment, finishedAt, recordVersion: 1 });
    expect([record.sides.FIRST.host, record.sides.SECOND.host]).toEqual(hosts);
    expect(record.actions).toHaveLength(version);
    expect((await duel.second.graphql(QUERY, { id })).matchRecord).toEqual(record);
  });

  test('it shows no origin, standing order or deck name', () => {
    expect(JSON.stringify(record)).not.toMatch(/origin|orders|stops|plan"|"REQUEST"|"STOP"|Black Hat"/);
    expect(new Set(record.actions.flatMap(Object.keys))).toEqual(new Set(['version', 'seat', 'at', 'action']));
  });

  test('outsiders get the record of a public match only', async () => {
    await server.anonymous.get(`/matches/${duel.id}/record`).expect(404);
    expect(await (await server.signUp()).refusal(QUERY, { id: duel.id })).toMatchObject({ code: 'NOT_FOUND' });

    const watched = await startDuel(server, { public: true });
    await watched.second.post(`/matches/${watched.id}/concede`).expect(200);
    const { body } = await server.anonymous.get(`/matches/${watched.id}/record`).expect(200);
    expect(await verify(body)).toContain('a win for FIRST (CONCEDED)');
  });

  test('a running match has none, nor has an aborted one, but a timed-out one has', async () => {
    const [unrated, rated] = [await startDuel(server, { public: true }), await startDuel(server, { rated: true })];
    expect(await unrated.first.refusal(QUERY, { id: unrated.id })).toMatchObject({ code: 'CONFLICT' });
    await server.pass(4 * DAY);
    expect(await unrated.first.refusal(QUERY, { id: unrated.id })).toMatchObject({
      code: 'NOT_FOUND',
      message: 'An aborted match has no record.',
    });
    expect(await verify(await recordOf(rated))).toContain('a win for SECOND (TIMED_OUT)');
  });

  test('its seating and shuffles follow from SHA-256 alone, as docs/fairness.md says', () => {
    const key = sha256(Buffer.from(record.seed, 'hex'), Buffer.from(record.nonce));
    const blocks = Array.from({ length: 32 }, (_, i) => sha256(key, Buffer.from([0, 0, 0, i])));
    const words = blocks.flatMap((block) => Array.from({ length: 8 }, (_, i) => block.readUInt32BE(4 * i)));
    const below = (n: number): number => {
      const word = words.shift()!;
      return word < 2 ** 32 - (2 ** 32 % n) ? word % n : below(n);
    };
    const shuffle = (cards) => {
      for (let i = cards.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [cards[i], cards[j]] = [cards[j], cards[i]];
      }
      return cards;
    };

    expect(below(2) === 0 ? 'FIRST' : 'SECOND').toBe(record.challenger);
    for (const [seat, letter] of Object.entries({ FIRST: 'a', SECOND: 'b' })) {
      const codes = record.sides[seat].deck.flatMap(({ code, count }) => Array(count).fill(code)).sort();
      const labelled = shuffle(codes).map((code, i) => ({ ref: letter + String(i + 1).padStart(2, '0'), code }));
      expect(shuffle(labelled)).toEqual(record.sides[seat].directory);
    }
  });
});

describe('verifying a file', () => {
  test('a true record passes, however it is laid out', async () => {
    const verdict = await verify(record);
    expect(verdict).toContain(
      `a win for ${record.result.winner} (SYSTEM_DOWN), after ${record.actions.length} actions`,
    );
    expect(await verify(`\uFEFF${JSON.stringify(record, null, '\t').replaceAll('\n', '\r\n')}`)).toBe(verdict);
  });

  const withText = (r) => r.cards.find(({ text }) => text !== '');
  const upload = (r) => r.actions.find(({ action }) => action.upload);
  const SHUFFLE = /seat the challenger|The Directory of/;

  test.each<[string, (record) => unknown, RegExp]>([
    ['seed', (r) => (r.seed = '0'.repeat(64)), /commitment is not the SHA-256/],
    ['commitment', (r) => (r.seedCommitment = '0'.repeat(64)), /commitment is not the SHA-256/],
    [
      'seed and commitment together',
      (r) => Object.assign(r, { seed: '0'.repeat(64), seedCommitment: sha256(Buffer.alloc(32)).toString('hex') }),
      SHUFFLE,
    ],
    ['nonce', (r) => (r.nonce = 'another'), SHUFFLE],
    ['seating', (r) => (r.challenger = other(r.challenger)), /seat the challenger/],
    ['Hosts', (r) => (r.sides.FIRST.host = r.sides.SECOND.host), /One Host has both seats/],
    ['shuffle', (r) => r.sides.SECOND.directory.reverse(), /The Directory of SECOND/],
    ['deck', (r) => (r.sides.FIRST.deck = r.sides.SECOND.deck), /The Directory of FIRST/],
    ['deck size', (r) => r.sides.FIRST.deck.pop(), /deck of FIRST is not legal.*needs exactly 30/],
    ['deck list', (r) => r.sides.FIRST.deck.push(r.sides.FIRST.deck[0]), /lists a card twice/],
    ['ban list', (r) => r.format.limits.push({ code: r.cards[0].code, copies: 0 }), /is banned/],
    ['System Points', (r) => (r.format.systemPoints = 99), /the actions lead to none/],
    ['terms', (r) => (r.terms.format = 'other'), /terms name the format "other"/],
    ['set of cards', (r) => r.cards.pop(), /which the record lacks/],
    ['card, given twice', (r) => r.cards.push({ ...r.cards[0], memory: 9 }), /same code/],
    ['card text', (r) => (withText(r).text = ''), /does not agree with its compiled form/],
    ['compiled card', (r) => withText(r).sentences.pop(), /does not agree with its compiled form/],
    ['action', (r) => (upload(r).action.upload.file = 'z99'), /Action \d+ is not legal/],
    ['seat of an action', (r) => (r.actions[0].seat = other(r.actions[0].seat)), /Action 1 is not legal/],
    ['log, with a gap', (r) => r.actions.splice(2, 1), /Action 3 is missing/],
    ['log, cut short', (r) => r.actions.pop(), /the actions lead to none/],
    [
      'log, drawn out',
      (r) => r.actions.push({ ...r.actions.at(-1), version: r.actions.length + 1 }),
      /The match is over/,
    ],
    ['time of an action', (r) => (r.actions[1].at = '2001-01-01T00:00:00Z'), /Action 2 is dated before/],
    ['end', (r) => (r.finishedAt = r.startedAt), /ending with its last action/],
    ['winner', (r) => (r.result.winner = other(r.result.winner)), /The result is given as/],
    ['reason', (r) => (r.result.reason = 'CONCEDED'), /The result is given as/],
    ['rules version', (r) => (r.rulesVersion = 99), /rules version 99/],
    ['record version', (r) => (r.recordVersion = 2), /Upgrade system-ccg/],
  ])('a record with a changed %s is rejected, with the cause', async (_part, change, cause) => {
    await expect(verify(tampered(change))).rejects.toThrow(cause);
  });

  test.each<[string, () => object | string, RegExp]>([
    ['is empty', () => '', /not JSON/],
    ['is cut short', () => JSON.stringify(record).slice(0, 500), /not JSON/],
    ['is other JSON', () => ({ data: record }), /not a match record/],
    ['has its version as text', () => ({ ...record, recordVersion: '1' }), /at recordVersion: Must be a number/],
    ['nests without end', () => '['.repeat(100_000) + ']'.repeat(100_000), /not a match record/],
    ['asks for a billion copies', () => tampered((r) => (r.sides.FIRST.deck[0].count = 1e9)), /deck\[0\]\.count/],
    ['has a million cards', () => tampered((r) => (r.cards = Array(1e6).fill(0))), /at cards: Give at most/],
    ['has a million empty actions', () => tampered((r) => (r.actions = Array(1e6).fill({}))), /at actions\[0\]/],
    ['has two actions in one', () => tampered((r) => (upload(r).action.end = 'CONCEDED')), /exactly one action/],
  ])('a file that %s is refused', async (_what, content, cause) => {
    await expect(verify(content())).rejects.toThrow(cause);
  });

  test('a huge file and a missing one are refused', async () => {
    const file = join(folder, 'huge.json');
    await expect(verifyRecord(file)).rejects.toThrow(/cannot be read.*no such file/);
    await writeFile(file, '');
    await truncate(file, 2 ** 32);
    await expect(verifyRecord(file)).rejects.toThrow('larger than 16 MB');
  });

  test('a name in a record cannot steer the terminal or add a line to the verdict', async () => {
    const verdict = await verify(tampered((r) => (r.sides.FIRST.host.username = '\u001b[2J\nResult: none')));
    expect(verdict).toContain('FIRST:      \uFFFD[2J\uFFFDResult: none\n');
  });
});

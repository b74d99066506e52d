import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyRecord } from '../../src/commands/verify.js';
import { startDuel, type Duel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { antiVirus, deal, publish } from '../support/written-cards.js';

const server = useServer();

const HIVE =
  'Run: choose one: create 2 Viruses tagged Bot with Memory 1; or draw 1. ' + 'Charge 1. (It is a Bot itself.)';
const CHARGE = { name: 'Charge', text: 'Run: put N counters on a chosen friendly Program tagged Bot.' };

let folder: string;
let record;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'system-ccg-records-'));
  const admin = await server.admin();
  await admin.post('/admin/keywords', CHARGE).expect(200);
  await publish(server, [
    antiVirus('Hive', 9, HIVE, ['Bot']),
    antiVirus('Plain', 3, 'When uploaded: draw 1.', ['Bot']),
  ]);

  const { duel, held } = await deal(server, { first: { hive: 10 } });
  const [hive] = held('hive');
  await duel.play({ upload: { file: hive } });
  await duel.play({ run: { program: hive, command: 0 } });
  await duel.play({ choose: { mode: 0, file: null } });
  await duel.play({ run: { program: hive, command: 1 } });
  await duel.play({ choose: { file: hive } });
  await duel.playUntil(({ attack }) => attack !== null);
  record = await conceded(duel);
});
afterAll(() => rm(folder, { recursive: true }));

async function conceded({ id, first }: Duel) {
  await first.post(`/matches/${id}/concede`).expect(200);
  return (await first.get(`/matches/${id}/record`).expect(200)).body;
}

async function verify(content: object) {
  const file = join(folder, 'record.json');
  await writeFile(file, JSON.stringify(content));
  return verifyRecord(file);
}

const actionsOf = ({ actions }, verb: string) => actions.flatMap(({ action }) => action[verb] ?? []);

it('a record with Commands, choices, tags, keywords and created Programs verifies, and is the same in GraphQL', async () => {
  expect(record).toMatchObject({ recordVersion: 1, rulesVersion: 2, cards: [{ code: 'hive', tags: ['Bot'] }] });
  expect(actionsOf(record, 'run')[0]).toEqual({ program: expect.any(String), command: 0, pay: [] });
  expect(actionsOf(record, 'choose').slice(0, 2)).toEqual([{ mode: 0 }, { file: expect.any(String) }]);
  expect(actionsOf(record, 'attack')[0].viruses).toContainEqual(expect.stringMatching(/^[ab]11$/));
  expect(await verify(record)).toContain('a win for SECOND (CONCEDED)');

  const { matchRecord } = await server.anonymous.graphql('query ($id: ID!) { matchRecord(id: $id) }', {
    id: record.id,
  });
  expect(matchRecord).toEqual(record);
});

it.each<[string, (record) => unknown, RegExp]>([
  ['another Command', (it) => (actionsOf(it, 'run')[0].command = 2), /Action \d+ is not legal/],
  ['a payer that was not needed', (it) => actionsOf(it, 'run')[0].pay.push('a01'), /Action \d+ is not legal/],
  ['another mode', (it) => (actionsOf(it, 'choose')[0].mode = 1), /Action \d+ is not legal/],
  ['a null for a card', (it) => (actionsOf(it, 'choose')[0].file = null), /malformed at actions/],
  ['a card that was not offered', (it) => (actionsOf(it, 'choose')[1].file = 'a99'), /Action \d+ is not legal/],
  ['a Program that was never created', (it) => actionsOf(it, 'attack')[0].viruses.push('a99'), /is not legal/],
  ['a tag taken away', (it) => (it.cards[0].tags = []), /Action \d+ is not legal/],
  ['other text', (it) => (it.cards[0].text = HIVE.replace('2', '3')), /does not agree with its compiled form/],
  ['another number for a keyword', (it) => (it.cards[0].text = HIVE.replace('Charge 1', 'Charge 2')), /does not agree/],
  ['a keyword that means nothing', (it) => (it.cards[0].sentences[1].sentences = []), /does not agree|is not legal/],
  ['rules too old for its cards', (it) => (it.rulesVersion = 1), /cards need rules version 2/],
])('a record with %s does not verify', async (_, tamper, reason) => {
  const copy = structuredClone(record);
  tamper(copy);
  await expect(verify(copy)).rejects.toThrow(reason);
});

it('a match whose cards say nothing new keeps rules version 1, though the catalogue has others', async () => {
  const duels = [await startDuel(server), (await deal(server, { first: { plain: 10 } })).duel];
  for (const duel of duels) {
    const old = await conceded(duel);
    expect(old.rulesVersion).toBe(1);
    expect(await verify(old)).toContain('agrees with itself');
  }
});

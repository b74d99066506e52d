import { checkRecord } from '../../src/matches/records/check-record.js';
import { MatchRecord } from '../../src/matches/records/record.shapes.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();

const DRAFT = `mutation ($input: FormatInput!) { draftFormat(input: $input) { firstSeatHandicap } }`;
const EVEN = { code: 'even', name: 'Even', systemPoints: 10, deckSize: 30, copies: 3 };

describe('a handicap for the first seat', () => {
  test('is none in Standard, and stays when a format is saved without it', async () => {
    const admin = await server.admin();
    const { formats } = await admin.graphql('{ formats { code firstSeatHandicap } }');
    expect(formats).toEqual([{ code: 'standard', firstSeatHandicap: 0 }]);

    await admin.graphql(DRAFT, { input: { ...EVEN, firstSeatHandicap: 1 } });
    expect(await admin.graphql(DRAFT, { input: EVEN })).toEqual({ draftFormat: { firstSeatHandicap: 1 } });
  });

  test('must leave that seat a System Point', async () => {
    const admin = await server.admin();
    expect(await admin.refusal(DRAFT, { input: { ...EVEN, firstSeatHandicap: 10 } })).toMatchObject({
      code: 'BAD_USER_INPUT',
      mistakes: [
        { field: 'firstSeatHandicap', message: 'The handicap must leave the first seat at least 1 System Point.' },
      ],
    });
  });

  test('starts that seat lower, in a match whose record needs rules version 2', async () => {
    const admin = await server.admin();
    await admin.graphql(DRAFT, { input: { ...EVEN, firstSeatHandicap: 1 } });
    await admin.graphql('mutation { publishCatalogue { number } }');
    const duel = await startDuel(server, { format: 'even' });
    const { sides } = await duel.seenBy(duel.first);
    expect(sides.map(({ seat, systemPoints }) => [seat, systemPoints])).toEqual([
      ['FIRST', 9],
      ['SECOND', 10],
    ]);

    await duel.playOut();
    const record = MatchRecord.parse((await duel.first.get(`/matches/${duel.id}/record`).expect(200)).body);
    expect(() => checkRecord(record)).not.toThrow();
    expect(() => checkRecord({ ...record, rulesVersion: 1 })).toThrow('Its format needs rules version 2');
  });
});

import { checkRecord } from '../../src/matches/records/check-record.js';
import { MatchRecord } from '../../src/matches/records/record.shapes.js';
import { recordedGameOf } from '../../src/matches/records/recorded-game.js';
import { HOUR } from '../../src/platform/time/durations.js';
import { talliesOf } from '../../src/workshop/card-figures/tally.js';
import { describeOnServer } from '../support/database.js';
import { useServer } from '../support/server.js';
import {
  activate,
  asked,
  attack,
  matchAtTurn3,
  pass,
  publishSmallFormat,
  setOrders,
  step,
  upload,
} from './small-format.js';

const server = useServer();
beforeAll(() => publishSmallFormat(server));

const tableOf = ({ sides, prompt, chain, attack, phase, turn }) => ({ sides, prompt, chain, attack, phase, turn });
const send = (duel, host, version) => host.post(`/matches/${duel.id}/take-backs`, { version });

async function takeBack(duel, host = duel.first) {
  return (await send(duel, host, (await duel.seenBy(host)).version).expect(200)).body;
}

async function expectRefused(duel, why, host = duel.first) {
  const before = await duel.seenBy(host);
  const { body } = await send(duel, host, before.version);
  expect([before.canTakeBack, body.code, body.detail]).toEqual([false, 'ILLEGAL_ACTION', expect.stringContaining(why)]);
  expect(await duel.seenBy(host)).toEqual(before);
}

/** FIRST is asked to upload in turn 3. */
async function atUpload(terms = {}) {
  const match = await matchAtTurn3(server, terms);
  return { ...match, before: await match.duel.play(pass) };
}

describe('a take-back', () => {
  it('undoes one sent action at a time, while the version and the events only grow', async () => {
    const { duel, first, before } = await atUpload();
    const uploaded = await duel.play(upload(first.worms[0]));
    expect((await duel.play(pass)).canTakeBack).toBe(true);

    expect(tableOf(await takeBack(duel))).toEqual(tableOf(uploaded));
    const back = await takeBack(duel);

    expect([tableOf(back), back.version]).toEqual([tableOf(before), before.version + 4]);
    const { body } = await duel.second.get(`/matches/${duel.id}/events?sinceVersion=${before.version}`);
    expect(body.nodes.map(({ type, amount }) => [type, amount])).toEqual([
      ['UPLOADED', null],
      ['TAKEN_BACK', uploaded.version],
      ['TAKEN_BACK', before.version],
    ]);
    expect((await duel.play(upload(first.worms[0]))).sides).toEqual(uploaded.sides);
  });

  it("undoes what the Host's orders played, drops their plan, and has them asked", async () => {
    const { duel, first, before } = await atUpload();
    await duel.play(upload(first.worms[0]), { reactions: [step('UPLOAD', pass)] });
    await setOrders(duel, duel.first, { plan: [step('UPLOAD', pass)] });

    const back = await takeBack(duel);

    expect(tableOf(back)).toEqual(tableOf(before));
    expect(back.orders).toMatchObject({ plan: [], droppedPlan: { reason: 'TAKEN_BACK' } });
  });

  it('gives the opponent back the plan that the action dropped', async () => {
    const { duel, first } = await atUpload();
    const { orders } = await setOrders(duel, duel.second, { plan: [step('END', pass)] });
    await duel.play(upload(first.worms[0]));
    expect((await duel.seenBy(duel.second)).orders.plan).toEqual([]);

    await takeBack(duel);

    expect((await duel.seenBy(duel.second)).orders).toEqual(orders);
  });

  it('gains no time, is safe to send twice, and is refused for an old version', async () => {
    const { duel, first } = await atUpload();
    const { version } = await duel.play(upload(first.worms[0]));
    await server.pass(HOUR);
    const { clocks, deadline } = await duel.seenBy(duel.first);

    const answers = await Promise.all([send(duel, duel.first, version), send(duel, duel.first, version)]);

    for (const { body } of answers) expect(body).toMatchObject({ version: version + 1, clocks, deadline });
    expect((await send(duel, duel.first, version - 1)).body.code).toBe('STALE_VERSION');
  });

  it("is refused once the opponent is asked or their orders answer, and never undoes the opponent's action", async () => {
    const { duel, first } = await matchAtTurn3(server);
    await expectRefused(duel, 'no action');
    await setOrders(duel, duel.second, { stops: [] });
    expect(asked(await duel.play(activate(first.patches[0], first.scanners[0])))).toBe('FIRST DRAW');
    await expectRefused(duel, 'no action');

    for (const action of [pass, upload(first.worms[0]), pass, attack(first.worms[0])]) await duel.play(action);
    await expectRefused(duel, 'still your move');
    await expectRefused(duel, 'no action', duel.second);
    await duel.second.post(`/matches/${duel.id}/concede`).expect(200);
    await expectRefused(duel, 'over');
  });

  it("leaves the opponent's offer of a draw standing", async () => {
    const { duel, first } = await atUpload();
    await duel.play(upload(first.worms[0]));
    await duel.second.post(`/matches/${duel.id}/draw-offer`).expect(200);

    expect((await takeBack(duel)).drawOffer).toBe('SECOND');
  });

  it('is refused where the terms rule it out', async () => {
    const { duel, first } = await atUpload({ takeBacks: false });
    await duel.play(upload(first.worms[0]));

    await expectRefused(duel, 'without take-backs');
  });

  it('is allowed 20 times a turn', async () => {
    const { duel, first } = await atUpload();
    for (let time = 0; time < 20; time++) {
      await duel.play(upload(first.worms[0]));
      await takeBack(duel);
    }
    await duel.play(upload(first.worms[0]));

    await expectRefused(duel, 'at most 20');
  });

  it('outlasts a restart, verifies in the record, and does not count in card figures', async () => {
    const { duel, first, before } = await atUpload();
    const uploaded = await duel.play(upload(first.worms[0]));
    await server.stop();
    await server.start();
    expect(tableOf(await takeBack(duel))).toEqual(tableOf(before));
    await duel.second.post(`/matches/${duel.id}/concede`).expect(200);

    const record = MatchRecord.parse((await duel.first.get(`/matches/${duel.id}/record`).expect(200)).body);

    expect(record.actions.at(-2).action).toEqual({ takeBack: { to: before.version } });
    checkRecord(record);
    const worms = talliesOf(recordedGameOf(record)).filter(({ code }) => code === 'worm');
    expect(worms.map(({ tally }) => tally.timesPlayed)).toEqual([0, 0]);
    expect((await duel.first.get(`/matches/${duel.id}/versions/${uploaded.version}`)).body.sides).toEqual(
      uploaded.sides,
    );
    record.actions.at(-2).action.takeBack.to -= 1;
    expect(() => checkRecord(record)).toThrow('Your opponent has been asked since');
  });
});

describeOnServer('on two servers', () => {
  it('a take-back on one reaches the cached match of the other', async () => {
    const twin = await server.twin();
    try {
      const { duel, first, before } = await atUpload();
      const elsewhere = twin.withToken(duel.first.token);
      await duel.play(upload(first.worms[0]));
      const uploaded = await duel.seenBy(elsewhere);

      const { version } = await takeBack(duel);

      expect(tableOf(await duel.seenBy(elsewhere))).toEqual(tableOf(before));
      const again = await elsewhere.post(`/matches/${duel.id}/actions`, { version, action: upload(first.worms[0]) });
      expect(tableOf(again.body)).toEqual(tableOf(uploaded));
    } finally {
      await twin.stop();
    }
  });
});

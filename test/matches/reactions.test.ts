import { startDuel } from '../support/play.js';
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

const forecast = async (duel, host, steps) =>
  (await host.post(`/matches/${duel.id}/forecast`, { steps }).expect(200)).body;

describe('a reaction', () => {
  it('is played if it is the first that matches and is legal, and stays', async () => {
    const { duel, first, second } = await matchAtTurn3(server);
    const reactions = [
      { at: 'RESPOND', input: 'kill-9', action: pass },
      { at: 'RESPOND', targeting: second.scanners[0], action: pass },
      { at: 'RESPOND', action: activate('z99', second.scanners[0]) },
      { at: 'RESPOND', input: 'patch-tuesday', action: activate(second.patches[0], second.scanners[0]) },
      { at: 'RESPOND', action: pass },
    ];
    await setOrders(duel, duel.second, { reactions });

    const match = await duel.play(activate(first.patches[0], first.scanners[0]));

    expect([asked(match), match.chain.map(({ seat }) => seat)]).toEqual(['FIRST RESPOND', ['FIRST', 'SECOND']]);
    expect((await setOrders(duel, duel.second, { stops: [] })).orders.reactions).toMatchObject(reactions);
  });

  it('without an action has its Host asked, whatever their stops', async () => {
    const { duel, first } = await matchAtTurn3(server);
    await setOrders(duel, duel.second, { stops: [], reactions: [{ at: 'RESPOND', input: 'patch-tuesday' }] });

    expect(asked(await duel.play(activate(first.patches[0], first.scanners[0])))).toBe('SECOND RESPOND');
  });

  it.each([
    [{ lethal: false }, true],
    [{ lethal: true }, false],
    [{ minDamage: 1 }, true],
    [{ minDamage: 2 }, false],
    [{ attacker: 'z99' }, false],
  ])('with %j meets an attack by one Worm: %s', async (condition, holds) => {
    const { duel, first, second } = await matchAtTurn3(server);
    const block = { block: { antiVirus: second.scanners[0], viruses: [first.worms[0]] } };
    const reaction = { at: 'BLOCK', attacker: first.worms[0], ...condition, action: block };
    await setOrders(duel, duel.second, { reactions: [reaction] });
    for (const action of [pass, upload(first.worms[0]), pass]) await duel.play(action);

    expect(asked(await duel.play(attack(first.worms[0])))).toBe(holds ? 'SECOND DAMAGE' : 'SECOND BLOCK');
  });

  it("about an attack on its Host does not answer in the Host's own", async () => {
    const { duel, first } = await matchAtTurn3(server);
    await setOrders(duel, duel.first, {
      stops: ['OWN_DAMAGE'],
      reactions: [{ at: 'DAMAGE', lethal: false, action: pass }],
    });
    for (const action of [pass, upload(first.worms[0]), pass, attack(first.worms[0])]) await duel.play(action);

    expect(asked(await duel.play(pass))).toBe('FIRST DAMAGE');
  });

  it('changes nothing that the opponent or a spectator can read, their forecast included', async () => {
    const { duel, first, second } = await matchAtTurn3(server, { public: true });
    const steps = [step('DRAW', activate(first.patches[0], first.scanners[0]))];
    const seen = async () => [
      await duel.seenBy(duel.first),
      await duel.seenBy(server.anonymous),
      (await duel.first.get(`/matches/${duel.id}`)).headers.etag,
      (await duel.first.get('/me/matches')).body,
      (await duel.first.get(`/matches/${duel.id}/reaction-offers`)).body,
      await forecast(duel, duel.first, steps),
    ];
    const before = await seen();

    await setOrders(duel, duel.second, {
      reactions: [{ at: 'RESPOND', action: activate(second.patches[0], second.scanners[0]) }],
      freeOrder: second.worms,
    });

    expect(await seen()).toEqual(before);
  });

  it("is played in its own Host's forecast as it is in the match", async () => {
    const { duel, first } = await matchAtTurn3(server);
    await setOrders(duel, duel.first, { reactions: [{ at: 'UPLOAD', action: upload(first.worms[0]) }] });

    const { end, table } = await forecast(duel, duel.first, [step('DRAW', pass)]);
    const match = await duel.play(pass);

    expect(match.sides[0].desktop.map(({ ref }) => ref)).toContain(first.worms[0]);
    expect([end, table.sides, table.prompt]).toEqual(['PROMPT', match.sides, match.prompt]);
  });

  it('cannot play a whole match in one request', async () => {
    const duel = await startDuel(server, {});
    const kinds = ['DRAW', 'UPLOAD', 'ATTACK', 'BLOCK', 'DAMAGE', 'END'];
    for (const host of [duel.first, duel.second]) {
      const { sides, you } = await duel.seenBy(host);
      const uploads = sides.find(({ seat }) => seat === you).hand.map(({ ref }) => step('UPLOAD', upload(ref)));
      await setOrders(duel, host, { reactions: [...uploads, ...kinds.map((at) => step(at, pass))] });
    }

    expect((await duel.play(pass)).version).toBeLessThanOrEqual(201);
  });

  it('is offered from the Hand, ready to be set', async () => {
    const { duel, first } = await matchAtTurn3(server);
    const { body: offers } = await duel.second.get(`/matches/${duel.id}/reaction-offers`).expect(200);
    expect(offers.map(({ text }) => text)).toEqual([
      'Ask me if an Input targets my Scanner',
      'Answer their next Input with Patch Tuesday, Buffering Scanner',
      'Let their Inputs resolve without asking me',
      'Let their attacks through, unless one would end the match',
    ]);

    await setOrders(duel, duel.second, { reactions: offers.flatMap(({ reactions }) => reactions) });

    expect((await duel.play(activate(first.patches[0], first.scanners[0]))).chain).toHaveLength(2);
  });
});

describe('an order for freeing Memory', () => {
  /** FIRST has two Worms out, and pays for an Input with both Scanners. */
  async function overflowing() {
    for (;;) {
      const { duel, first } = await matchAtTurn3(server);
      if (first.worms.length < 2) continue;
      for (const action of [pass, upload(first.worms[0]), upload(first.worms[1]), pass]) await duel.play(action);
      const overflow = (orders) => duel.play(activate(first.patches[0], ...first.scanners.slice(0, 2)), orders);
      return { worms: first.worms, overflow };
    }
  }

  it('frees the first of its Viruses that is on the Desktop', async () => {
    const { worms, overflow } = await overflowing();

    const { sides } = await overflow({ freeOrder: ['z99', worms[1], worms[0]] });

    expect(sides[0].recycleBin.slice(0, 2).map(({ ref }) => ref)).toEqual([worms[1], worms[0]]);
  });

  it('has its Host asked if none is there', async () => {
    const { overflow } = await overflowing();

    expect(asked(await overflow({ freeOrder: ['z99'] }))).toBe('FIRST FREE_MEMORY');
  });
});

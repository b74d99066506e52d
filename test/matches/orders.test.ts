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

describe('stops', () => {
  it('make one visit of block, draw, upload and attack by default', async () => {
    const { duel, first, second } = await matchAtTurn3(server);
    for (const action of [pass, upload(first.worms[0]), pass]) await duel.play(action);

    const prompts = [asked(await duel.play(attack(first.worms[0])))];
    for (const action of [pass, pass, pass, upload(second.worms[0]), pass])
      prompts.push(asked(await duel.play(action)));

    expect(prompts).toEqual(['BLOCK', 'DAMAGE', 'DRAW', 'UPLOAD', 'UPLOAD', 'ATTACK'].map((kind) => `SECOND ${kind}`));
  });

  it('ask an attacker again after the block if they add OWN_DAMAGE with the attack', async () => {
    const { duel, first, second } = await matchAtTurn3(server);
    for (const action of [pass, upload(first.worms[0]), pass]) await duel.play(action);
    await duel.play(attack(first.worms[0]), { stops: ['OWN_DAMAGE'] });

    const blocked = await duel.play({ block: { antiVirus: second.scanners[0], viruses: [first.worms[0]] } });

    expect(asked(blocked)).toBe('FIRST DAMAGE');
  });

  it('pass a response for a Host who leaves out RESPOND, as an action in the same commit', async () => {
    const { duel, first } = await matchAtTurn3(server);
    const { version } = await setOrders(duel, duel.second, { stops: [] });

    const match = await duel.play(activate(first.patches[0], first.scanners[0]));

    expect([asked(match), match.version]).toEqual(['FIRST DRAW', version + 2]);
  });

  it('apply from the next prompt on, and change nothing that the opponent sees', async () => {
    const { duel } = await matchAtTurn3(server);
    const seenBySecond = () =>
      Promise.all([duel.seenBy(duel.second), duel.second.get('/me/matches').then(({ body }) => body)]);
    const before = await seenBySecond();

    const match = await setOrders(duel, duel.first, { stops: [], plan: [step('DRAW', pass)] });

    expect(match.orders).toMatchObject({ stops: [], plan: [step('DRAW', pass)], droppedPlan: null });
    expect(await seenBySecond()).toEqual(before);
  });

  it("start from the account's defaults", async () => {
    const hosts = [await server.signUp(), await server.signUp()];
    await hosts[0].graphql(`mutation { setDefaultStops(stops: [RESPOND, OWN_END, RESPOND]) }`);

    const duel = await startDuel(server, { hosts });

    await hosts[0].get('/me/default-stops').expect(200, { stops: ['OWN_END', 'RESPOND'] });
    expect((await duel.seenBy(hosts[0])).orders.stops).toEqual(['OWN_END', 'RESPOND']);
    expect((await duel.seenBy(hosts[1])).orders.stops).toEqual(['OWN_DRAW', 'OPPONENT_DAMAGE', 'RESPOND']);
  });
});

describe('a plan', () => {
  const planFor = ({ worms: [worm] }) => [
    step('UPLOAD', upload(worm)),
    step('UPLOAD', pass),
    step('ATTACK', attack(worm)),
  ];

  /** Plays the actions in turn, and counts how often the other Host came to be asked. */
  async function handOversOf(duel, actions, orders?) {
    let handOvers = 0;
    for (const [place, action] of actions.entries()) {
      const match = await duel.play(action, place === 0 ? orders : undefined);
      if (match.awaiting !== match.you) handOvers++;
    }
    expect(asked(await duel.asked())).toBe('SECOND BLOCK');
    return handOvers;
  }

  it('makes a turn with an unanswered Input cost one hand-over, where it costs three without', async () => {
    const planned = await matchAtTurn3(server);
    const unplanned = await matchAtTurn3(server);
    const opening = ({ first }) => [activate(first.patches[0], first.scanners[0]), pass];
    const rest = [pass, ...planFor(unplanned.first).map(({ action }) => action)];

    expect(await handOversOf(planned.duel, opening(planned), { plan: planFor(planned.first) })).toBe(1);
    expect(await handOversOf(unplanned.duel, [...opening(unplanned), ...rest])).toBe(3);
  });

  it('does not forfeit a later step to a pass whose prompt never comes', async () => {
    const { duel, first } = await matchAtTurn3(server);

    const match = await duel.play(pass, {
      plan: [step('RESPOND', pass), step('FREE_MEMORY', pass), ...planFor(first)],
    });

    expect([asked(match), match.orders.plan, match.orders.droppedPlan]).toEqual(['SECOND BLOCK', [], null]);
  });

  it('asks its Host rather than forfeit a step that waits behind one whose prompt never came', async () => {
    const { duel, first } = await matchAtTurn3(server);
    const patch = activate(first.patches[0], first.scanners[0]);
    for (const action of [pass, pass]) await duel.play(action);

    const match = await duel.play(pass, { plan: [step('DAMAGE', patch), step('END', patch)] });

    expect([asked(match), match.orders.droppedPlan.reason]).toEqual(['FIRST END', 'UNPLANNED_PROMPT']);
  });

  it('is dropped when the opponent acts, and tells its Host when and why', async () => {
    const { duel, first, second } = await matchAtTurn3(server);
    const { version } = await duel.play(activate(first.patches[0], first.scanners[0]), { plan: planFor(first) });

    await duel.play(activate(second.patches[0], second.scanners[0]));

    const { match } = await duel.first.graphql(
      `query ($id: ID!) { match(id: $id) { orders { plan { at } droppedPlan { version at reason steps { at action { pass } } } } } }`,
      { id: duel.id },
    );
    expect(match.orders).toMatchObject({
      plan: [],
      droppedPlan: { version: version + 1, at: server.time.now().toISOString(), reason: 'OPPONENT_ACTED' },
    });
    expect(match.orders.droppedPlan.steps.map(({ action }) => action.pass)).toEqual([null, true, null]);
    expect((await duel.seenBy(duel.second)).orders.droppedPlan).toBeNull();
  });

  it("is dropped at a step that is not legal, with the engine's reason, and what came before stands", async () => {
    const { duel, first } = await matchAtTurn3(server);
    const illegal = step('UPLOAD', upload(first.patches[0]));

    const match = await duel.play(pass, { plan: [step('UPLOAD', upload(first.worms[0])), illegal] });

    expect(asked(match)).toBe('FIRST UPLOAD');
    expect(match.sides[0].desktop.map(({ ref }) => ref)).toContain(first.worms[0]);
    expect(match.orders.droppedPlan).toMatchObject({ reason: 'ILLEGAL_ACTION', steps: [illegal] });
    expect(match.orders.droppedPlan.text).toContain('Patch Tuesday is an Input');
  });

  it('is dropped at a prompt that it has no step for, and when the turn ends', async () => {
    const { duel } = await matchAtTurn3(server);

    const atUpload = await duel.play(pass, { plan: [step('ATTACK', pass)] });
    expect([asked(atUpload), atUpload.orders.droppedPlan.reason]).toEqual(['FIRST UPLOAD', 'UNPLANNED_PROMPT']);

    const nextTurn = await duel.play(pass, { plan: [step('ATTACK', pass), step('BLOCK', pass)] });
    expect([nextTurn.turn, nextTurn.orders.droppedPlan.reason]).toEqual([4, 'TURN_ENDED']);
  });

  it('can be replaced and cleared, leaving the stops as they are', async () => {
    const { duel, first } = await matchAtTurn3(server);
    await setOrders(duel, duel.first, { stops: ['RESPOND'], plan: planFor(first) });

    expect((await setOrders(duel, duel.first, { plan: [step('END', pass)] })).orders.plan).toEqual([step('END', pass)]);
    expect((await setOrders(duel, duel.first, { plan: [] })).orders).toMatchObject({ stops: ['RESPOND'], plan: [] });
    await duel.first.patch(`/matches/${duel.id}/orders`, { version: 0, orders: {} }).expect(409);
  });

  it('is not set if the action that it came with is refused', async () => {
    const { duel, first } = await matchAtTurn3(server);
    const before = await duel.asked();

    await duel.send(duel.first, before.version, upload(first.worms[0]), { plan: planFor(first) }).expect(422);

    expect(await duel.asked()).toEqual(before);
  });
});

describe('a forecast', () => {
  const foresee = async (duel, host, steps) =>
    (await host.post(`/matches/${duel.id}/forecast`, { steps }).expect(200)).body;

  it('gives the very prompt and table that the steps then lead to, and changes nothing', async () => {
    const { duel, first } = await matchAtTurn3(server);
    const steps = [step('DRAW', activate(first.patches[0], first.scanners[0])), step('UPLOAD', upload(first.worms[0]))];
    const before = await duel.asked();

    const { end, table } = await foresee(duel, duel.first, steps);
    expect([end, await duel.asked()]).toEqual(['PROMPT', before]);

    await duel.play(steps[0].action, { plan: steps.slice(1) });
    await duel.play(pass);
    expect(await duel.asked()).toMatchObject(table);
  });

  it('stops where a draw would be needed', async () => {
    const { duel } = await matchAtTurn3(server);
    const steps = ['DRAW', 'UPLOAD', 'ATTACK', 'END'].map((at) => step(at, pass));

    expect(await foresee(duel, duel.first, steps)).toMatchObject({ end: 'DRAW', table: { turn: 3, prompt: null } });
  });

  it('says why a step would be refused', async () => {
    const { duel, first } = await matchAtTurn3(server);
    const query = `query ($id: ID!, $steps: [PlanStepInput!]!) { forecast(matchId: $id, steps: $steps) { end text stepsLeft } }`;

    const { forecast } = await duel.first.graphql(query, {
      id: duel.id,
      steps: [step('UPLOAD', upload(first.patches[0]))],
    });

    expect(forecast).toEqual({ end: 'STEP_REFUSED', text: expect.stringContaining('is an Input'), stepsLeft: 1 });
  });

  it("shows nothing of the opponent's Hand or orders", async () => {
    const { duel, first, second } = await matchAtTurn3(server);
    const steps = [step('DRAW', activate(first.patches[0], first.scanners[0]))];
    const before = await foresee(duel, duel.first, steps);

    await setOrders(duel, duel.second, { plan: [step('RESPOND', activate(second.patches[0], second.scanners[0]))] });

    expect(await foresee(duel, duel.first, steps)).toEqual(before);
    expect(JSON.stringify(before)).not.toContain(`"${second.worms[0]}"`);
  });
});

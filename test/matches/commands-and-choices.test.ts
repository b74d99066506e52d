import type { Duel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { antiVirus, deal, publish } from '../support/written-cards.js';
import { pass, upload } from './small-format.js';

const server = useServer();

beforeAll(() =>
  publish(server, [
    antiVirus(
      'Console',
      3,
      'Run: choose one: put 2 counters on this; or prevent the next 3 Critical Damage this turn. ' +
        'Run, pay 2: create 1 Virus tagged Bot with Memory 1, then give it "Cannot be blocked".',
    ),
    antiVirus('Tuner', 3, 'Run: put 1 counter on a chosen Program.'),
    antiVirus('Alarm', 3, "In your opponent's Draw Phase: you may put 1 counter on this."),
    antiVirus('Sensor', 3, 'When an enemy Program is uploaded: you may put 1 counter on this.'),
    antiVirus('Index', 3, 'Run: Buffer a chosen Input in your Directory.'),
    antiVirus('Wiretap', 3, "Run: look at every File in your opponent's Hand."),
    antiVirus('Blank', 3),
  ]),
);

const run = (program, command = 0, pay?) => ({ run: { program, command, pay } });
const mode = (mode) => ({ choose: { mode } });
const file = (file) => ({ choose: { file } });
const step = (at, action) => ({ at, action });

const PLAY = 'mutation ($input: PlayInput!) { play(input: $input) { version } }';

/** FIRST, in their first Upload Phase, with two copies of a card on the Desktop and more in their Hand. */
async function withTwo(code: string, second = 'blank') {
  const { duel, held } = await deal(server, { first: { [code]: 10 }, second: { [second]: 10 } });
  const [one, two, spare] = held(code);
  await duel.play(upload(one));
  return { duel, one, two, spare, match: await duel.play(upload(two)) };
}

const passUntil = (duel: Duel, wanted) => duel.playUntil(wanted, () => pass);

describe('the table', () => {
  it('has the same names and values in GraphQL and REST', async () => {
    const { duel, one, two } = await withTwo('console');
    const query = `query ($id: ID!) { match(id: $id) {
      sides { prevention desktop { ref counters traits created card { code name tags } } }
      prompt { kind options { run { ref command cost payWith } choose { files { ref } modes } } }
    } }`;
    const expectBoth = async (expected: object) => {
      expect(await duel.seenBy(duel.first)).toMatchObject(expected);
      expect((await duel.first.graphql(query, { id: duel.id })).match).toMatchObject(expected);
    };
    const commandsOf = (ref) => [
      { ref, command: 0, cost: 0, payWith: [] },
      { ref, command: 1, cost: 2, payWith: [one, two] },
    ];
    await expectBoth({ prompt: { options: { run: [one, two].flatMap(commandsOf), choose: null } } });

    await duel.play(run(one));
    const modes = ['put 2 counters on this', 'prevent the next 3 Critical Damage this turn'];
    await expectBoth({ prompt: { kind: 'CHOOSE', options: { run: [], choose: { files: [], modes } } } });

    for (const action of [mode(0), run(two), mode(1), run(one, 1, [two])]) await duel.play(action);
    const desktop = [
      { ref: one, counters: 2, traits: [], created: false },
      {
        ref: `${one[0]}11`,
        counters: 0,
        traits: ['CANNOT_BE_BLOCKED'],
        created: true,
        card: { code: 'created:virus:1:bot', name: 'Bot Virus', tags: ['Bot'] },
      },
    ];
    await expectBoth({ sides: [{ prevention: 3, desktop }, { prevention: 0 }], prompt: { kind: 'UPLOAD' } });
  });
});

describe('`run` and `choose`', () => {
  it('append once when they are sent again, however their nulls are spelt and by either transport', async () => {
    const { duel, one, match } = await withTwo('console');
    const spellings = [
      [run(one), run(one, 0, null), run(one, 0, [])],
      [{ choose: { file: null, mode: 0 } }, mode(0)],
    ];
    for (const [place, actions] of spellings.entries()) {
      const version = match.version + place;
      for (const action of actions) {
        const { play } = await duel.first.graphql(PLAY, { input: { matchId: duel.id, version, action } });
        const { body } = await duel.send(duel.first, version, action).expect(200);
        expect([play.version, body.version]).toEqual([version + 1, version + 1]);
      }
    }
    expect((await duel.asked()).sides[0].desktop[0].counters).toBe(2);
    expect((await duel.send(duel.first, match.version + 1, mode(1))).body.code).toBe('STALE_VERSION');
  });

  async function expectRefusals(duel: Duel, refused: Record<string, object[]>) {
    const before = await duel.asked();
    const { version } = before;
    for (const [code, actions] of Object.entries(refused)) {
      for (const action of actions) {
        const { body } = await duel.send(duel.first, version, action);
        const refusal = await duel.first.refusal(PLAY, { input: { matchId: duel.id, version, action } });
        expect({ action, codes: [body.code, refusal.code] }).toEqual({ action, codes: [code, code] });
      }
    }
    expect(await duel.asked()).toEqual(before);
  }

  it('refuse a bad Command, and change nothing', async () => {
    const { duel, one, two, spare } = await withTwo('console');
    await expectRefusals(duel, {
      BAD_USER_INPUT: [
        ...[-1, 0.5, '0', null, 2 ** 31].map((command) => run(one, command)),
        run(null),
        run(one, 1, [null]),
        { run: null },
        { ...run(one), ...mode(0) },
      ],
      ILLEGAL_ACTION: [
        ...[run(one, 2), run(spare), run('z99'), mode(0)],
        ...[run(one, 0, [two]), run(one, 1), run(one, 1, [two, two]), run(one, 1, [spare])],
      ],
    });
  });

  it('refuse a bad mode or card, and change nothing', async () => {
    const modal = await withTwo('console');
    await modal.duel.play(run(modal.one));
    await expectRefusals(modal.duel, {
      BAD_USER_INPUT: [mode(-1), mode(0.5), mode('yes'), { choose: null }],
      ILLEGAL_ACTION: [mode(2), mode(null), file(modal.one), { choose: { file: modal.one, mode: 0 } }, run(modal.two)],
    });

    const { duel, one, spare } = await withTwo('tuner');
    await duel.play(run(one));
    await expectRefusals(duel, { ILLEGAL_ACTION: [file(spare), file(''), file(null), mode(0)] });
  });

  it('offer nothing in a hidden place where nothing fits, and take a pass', async () => {
    const { duel, one } = await withTwo('index');
    const { prompt } = await duel.play(run(one));
    expect(prompt).toMatchObject({ kind: 'CHOOSE', options: { pass: true, choose: { files: [], modes: [] } } });
    expect((await duel.play(pass)).prompt.kind).toBe('UPLOAD');
  });
});

describe('stops', () => {
  it('never pass a choice, even outside the turn of a Host who has none', async () => {
    const { duel, held } = await deal(server, { first: { alarm: 10 }, second: { blank: 10 } });
    await duel.play(upload(held('alarm')[0]), { stops: [] });
    const match = await passUntil(duel, ({ turn }) => turn === 2);
    expect(match).toMatchObject({ turnSeat: 'SECOND', prompt: { seat: 'FIRST', kind: 'CHOOSE' } });
    expect(match.prompt.options.choose.modes).toEqual(['yes', 'no']);
  });

  it.each([
    [[], 'SECOND'],
    [['OWN_END'], 'FIRST'],
  ])('of %j decide who is asked after a window in which a Command could be run', async (stops, seat) => {
    const { duel } = await withTwo('tuner');
    expect((await duel.play(pass, { stops })).prompt.kind).toBe('ATTACK');
    const { prompt } = await duel.play(pass);
    expect(prompt.seat).toBe(seat);
    expect(prompt.options?.run.length).toBe(seat === 'FIRST' ? 2 : undefined);
  });
});

describe('a plan', () => {
  it('runs Commands and makes their choices', async () => {
    const { duel, one, two, spare } = await withTwo('tuner');
    const plan = [
      step('UPLOAD', run(one)),
      step('CHOOSE', { choose: { file: spare, mode: null } }),
      step('UPLOAD', run(two, 0, null)),
      step('CHOOSE', pass),
    ];
    const { sides, orders, prompt } = await duel.play(upload(spare), { plan });
    expect(sides[0].desktop.map(({ counters }) => counters)).toEqual([1, 0, 1]);
    expect([prompt.kind, orders.plan, orders.droppedPlan]).toEqual(['UPLOAD', [], null]);
  });

  it('runs a Command in a window that the stops would pass', async () => {
    const { duel, one, two } = await withTwo('tuner');
    const plan = [step('ATTACK', pass), step('END', run(one)), step('CHOOSE', file(two))];
    const { turn, sides } = await duel.play(pass, { plan });
    expect([turn, sides[0].desktop[1].counters]).toEqual([2, 1]);
  });

  it('is dropped at a choice that it has no step for, and reads back the same on both transports', async () => {
    const { duel, one, two } = await withTwo('console');
    const plan = [step('UPLOAD', run(two, 1, [one]))];
    const { prompt, orders } = await duel.play(run(one), { plan });
    expect(prompt.kind).toBe('CHOOSE');
    expect(orders.droppedPlan).toMatchObject({ reason: 'UNPLANNED_PROMPT', steps: plan });

    const { match } = await duel.first.graphql(
      'query ($id: ID!) { match(id: $id) { orders { droppedPlan { steps { at action { run { program command pay } } } } } } }',
      { id: duel.id },
    );
    expect(match.orders.droppedPlan.steps).toEqual(plan);
  });

  it('is dropped when its choice is not on offer', async () => {
    const { duel, one } = await withTwo('console');
    const plan = [step('CHOOSE', mode(2))];
    const { prompt, orders } = await duel.play(run(one), { plan });
    expect(prompt.kind).toBe('CHOOSE');
    expect(orders.droppedPlan).toMatchObject({ reason: 'ILLEGAL_ACTION', steps: plan });
  });

  it.each([pass, mode(0)])("is dropped by the opponent's choice, made with %j", async (answer) => {
    const { duel } = await withTwo('sensor');
    const { sides } = await passUntil(duel, ({ turn, prompt }) => turn === 2 && prompt.kind === 'UPLOAD');
    const plan = [step('UPLOAD', pass)];
    expect((await duel.play(upload(sides[1].hand[0].ref), { plan })).awaiting).toBe('FIRST');
    await duel.play(answer);
    expect((await duel.seenBy(duel.second)).orders.droppedPlan).toMatchObject({ reason: 'OPPONENT_ACTED' });
  });
});

describe('a forecast', () => {
  async function forecast(duel: Duel, host, steps) {
    const { body } = await host.post(`/matches/${duel.id}/forecast`, { steps }).expect(200);
    const { forecast } = await host.graphql(
      `query ($id: ID!, $steps: [PlanStepInput!]!) { forecast(matchId: $id, steps: $steps) {
        end text stepsLeft table { sides { desktop { ref card { id code name text tags } } } }
      } }`,
      { id: duel.id, steps },
    );
    expect(body).toMatchObject(forecast);
    return body;
  }

  it('plays Commands and choices, and shows what they would create', async () => {
    const { duel, one, two } = await withTwo('console');
    const steps = [step('UPLOAD', run(one)), step('CHOOSE', mode(0)), step('UPLOAD', run(one, 1, [two]))];
    expect((await forecast(duel, duel.first, steps.slice(0, 1))).table.prompt.kind).toBe('CHOOSE');

    const { end, table } = await forecast(duel, duel.first, steps);
    const played = await duel.play(steps[0].action, { plan: steps.slice(1) });
    expect([end, table.sides]).toEqual(['PROMPT', played.sides]);
  });

  it.each(['index', 'wiretap'])('stops before %s looks into a hidden place', async (code) => {
    const { duel, one, match } = await withTwo(code);
    const seen = await forecast(duel, duel.first, [step('UPLOAD', run(one)), step('UPLOAD', pass)]);
    expect(seen).toMatchObject({ end: 'HIDDEN_CARDS', stepsLeft: 1, table: { prompt: null } });
    expect(seen.table.sides).toEqual(match.sides);
  });

  it("stops at the opponent's choice", async () => {
    const { duel } = await withTwo('sensor');
    const { sides } = await passUntil(duel, ({ turn, prompt }) => turn === 2 && prompt.kind === 'UPLOAD');
    const seen = await forecast(duel, duel.second, [step('UPLOAD', upload(sides[1].hand[0].ref))]);
    expect(seen).toMatchObject({ end: 'OPPONENT_CHOICE', table: { prompt: null } });
  });
});

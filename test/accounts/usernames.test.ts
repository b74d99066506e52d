import { DAY } from '../../src/platform/time/durations.js';
import { PASSWORD } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer();
const signUp = (username: string) => server.anonymous.post('/accounts', { username, password: PASSWORD });

beforeAll(() => Promise.all(['alice', 'modern_owl'].map((name) => server.signUp(name))));

it.each(['aIice', 'a1ice', 'AL1CE', 'm0dern_owl', 'modem-owl', 'modern_ovvl'])(
  'refuses the look-alike %s',
  async (name) => {
    const { body } = await signUp(name).expect(409);
    expect(body).toMatchObject({ code: 'USERNAME_TAKEN', detail: expect.stringContaining('looks too much like') });
  },
);

it.each(['administrator', 'Moderator', 'b0t', 'adm1n'])('reserves %s', async (name) => {
  expect((await signUp(name).expect(409)).body.detail).toBe(`The name ${name} is reserved. Choose another.`);
});

it.each(['alice2', 'alicia', 'robot', 'admin-fan'])('allows %s', (name) => signUp(name).expect(201));

it('lets in one of two look-alikes that come at once', async () => {
  const answers = await Promise.all([signUp('lola'), signUp('l0la')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
});

it("holds a closed account's name, and its look-alikes, for 90 days", async () => {
  const host = await server.signUp('olive');
  await host.graphql(`mutation { closeAccount(input: { password: "${PASSWORD}" }) }`);
  await server.pass(89 * DAY);
  for (const name of ['olive', '0live']) expect((await signUp(name).expect(409)).body.detail).toContain('is taken');
  await server.pass(DAY);
  await signUp('olive').expect(201);
});

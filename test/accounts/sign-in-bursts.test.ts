import { PASSWORD } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });

async function signIn(username: string, password: string, from: string) {
  return (await server.anonymous.post('/sessions', { username, password }).set('x-forwarded-for', from)).status;
}

const atOnce = <T>(count: number, make: () => Promise<T>) => Promise.all(Array.from({ length: count }, make));

it('lets in 15 right passwords at once for one name, even after nine wrong ones', async () => {
  const { username } = await server.signUp();
  await atOnce(9, () => signIn(username, 'not the password', '192.0.2.1'));
  expect(await atOnce(15, () => signIn(username, PASSWORD, '192.0.2.1'))).toEqual(Array(15).fill(201));
});

it('checks only ten of 15 wrong passwords that come at once', async () => {
  const { username } = await server.signUp();
  const statuses = await atOnce(15, () => signIn(username, 'not the password', '192.0.2.2'));
  expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(5).fill(429)]);
});

import { networkOf } from '../../src/platform/api/http/network.js';
import { RateLimits } from '../../src/platform/api/http/rate-limits.js';
import { MINUTE, SECOND } from '../../src/platform/time/durations.js';
import { PASSWORD, type Client } from '../support/client.js';
import { useServer } from '../support/server.js';

/** Counts as 20 requests. */
const HEAVY = `{ ${Array.from({ length: 20 }, (_, i) => `a${i}: me { roles }`).join(' ')} }`;

function heavy(client: Client, from: string) {
  return client.request('post', '/graphql').set('x-forwarded-for', from).send({ query: HEAVY });
}

async function exhaust(client: Client, requests: number, from: (index: number) => string) {
  for (let i = 0; i < requests / 20; i++) await heavy(client, from(i)).expect(200);
}

describe('behind a proxy', () => {
  const server = useServer({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });
  const lookUp = (from: string) => server.anonymous.get('/hosts/admin').set('x-forwarded-for', from);

  test('an address that has spent its allowance is told when to return, on both transports', async () => {
    await exhaust(server.anonymous, 2000, () => '192.0.2.1');
    const rest = await lookUp('192.0.2.1').expect(429).expect('retry-after', '1');
    expect(rest.body).toMatchObject({ code: 'RATE_LIMITED', retryAfter: 1 });
    expect(rest.headers['access-control-allow-origin']).toBe('*');
    const graph = await heavy(server.anonymous, '192.0.2.1').expect(429).expect('retry-after', '1');
    expect(graph.body.errors[0].extensions).toEqual({ code: 'RATE_LIMITED', retryAfter: 1 });

    await lookUp('198.51.100.9, 192.0.2.1').expect(429);
    await lookUp('192.0.2.2').expect(200);
    await server.anonymous.request('get', '/health').set('x-forwarded-for', '192.0.2.1').expect(200);
    server.time.at += SECOND;
    await lookUp('192.0.2.1').expect(200);
  });

  test.each([
    ['id', 1, '192.0.2.10'],
    ['turn', 21, '192.0.2.11'],
    ['turn phase sides { seat } deck { name }', 21, '192.0.2.12'],
  ])('a page of 100 matches with "%s" counts as %i requests', async (fields, weight, from) => {
    const query = `{ publicMatches(first: 100) { nodes { ${fields} } } }`;
    await server.anonymous.request('post', '/graphql').set('x-forwarded-for', from).send({ query }).expect(200);
    const limits = server.inside(RateLimits);
    expect(limits.chargeAddress(from, 2000 - weight)).toBeNull();
    expect(limits.chargeAddress(from)).not.toBeNull();
  });

  test('the addresses of one IPv6 /64 share an allowance', async () => {
    await exhaust(server.anonymous, 2000, (i) => `2001:db8:0:1::${i}`);
    await lookUp('2001:db8:0:1:ffff::1').expect(429);
    await lookUp('2001:db8:0:2::1').expect(200);
  });

  test('an account has one allowance, whatever its addresses and tokens', async () => {
    const [ada, bob] = [await server.signUp(), await server.signUp()];
    await exhaust(ada, 1000, (i) => `203.0.113.${i}`);
    const again = await server.signIn(ada.username);
    await again.get('/me').expect(429).expect('retry-after', '1');
    const graph = await heavy(again, '203.0.113.200').expect(429).expect('retry-after', '1');
    expect(graph.body.errors[0].extensions.code).toBe('RATE_LIMITED');
    await bob.get('/me').expect(200);
  });

  test('a bot can send 100 requests a second for as long as it likes', () => {
    const limits = server.inside(RateLimits);
    for (let sent = 0; sent < 30_000; sent++, server.time.at += 10) {
      expect(limits.chargeAddress('192.0.2.50') ?? limits.chargeAccount('a bot')).toBeNull();
    }
  });

  test('guesses at a password count one by one, under aliases and across a /64', async () => {
    const { username } = await server.signUp();
    const guess = (password: string, from: string) => {
      const login = `login(input: { username: "${username}", password: "${password}" }) { token }`;
      return server.anonymous
        .request('post', '/graphql')
        .set('x-forwarded-for', from)
        .send({ query: `mutation { a: ${login} b: ${login} }` });
    };
    for (let i = 0; i < 10; i++) {
      const { body } = await guess('wrong', `2001:db8:0:3::${i}`).expect(200);
      expect(body.errors).toMatchObject([{ path: ['a'], extensions: { code: 'UNAUTHENTICATED' } }]);
    }
    await guess(PASSWORD, '2001:db8:0:3::ff').expect(429).expect('retry-after', '900');
    server.time.at += 15 * MINUTE;
    await guess(PASSWORD, '2001:db8:0:3::ff').expect(200);
  });
});

describe('without a proxy', () => {
  const server = useServer({ RATE_LIMITS: 'on' });

  test('X-Forwarded-For is ignored', async () => {
    await exhaust(server.anonymous, 2000, (i) => `192.0.2.${i}`);
    await heavy(server.anonymous, '198.51.100.1').expect(429);
  });
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:50123', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['::1', '0:0:0:0::/64'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  ['2001:0DB8:0:0:1:2:3:4', '2001:db8:0:0::/64'],
  ['2001::5:6:7:8:9', '2001:0:0:5::/64'],
  ['[2001:db8::1]:50123', '2001:db8:0:0::/64'],
])('%s counts as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

it('counts a client that hung up before its address was read', () => {
  expect(networkOf(undefined)).toBe('unknown');
});

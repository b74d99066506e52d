import { review } from './support/review.js';
import { PASSWORD } from './support/server.js';
import { Player, startMatch } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';

test('a visitor is playing the bot after two clicks, and is asked before conceding', async ({ visit }) => {
  const page = await visit(null, '/', PHONE);
  await expect(page.getByText('Anti-Virus', { exact: true })).toBeVisible();
  await review(page, 'welcome');
  await page.getByLabel('Username').fill('newcomer');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign up' }).click();
  await page.getByRole('button', { name: 'Play the bot' }).click();

  const player = new Player(page, { username: 'newcomer', token: '' });
  await player.isAsked('You may upload');
  await expect(player.button('Pass')).toBeInViewport({ ratio: 1 });
  await player.send('Pass');
  await expect(page.getByRole('log')).toContainText('bot draws');

  await page.getByRole('link', { name: 'Inbox' }).click();
  const entry = page.getByRole('region', { name: 'Your move' }).getByRole('link');
  await expect(entry).toContainText(/v bot\d+d.* left/);
  await review(page, 'inbox');
  await entry.click();

  await player.button('Concede').click();
  await player.button('Go back').click();
  await player.isAsked('You may');
  await player.button('Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You lost Conceded');
});

test('a link to a match survives signing in, and a revoked session signs out', async ({ server, visit }) => {
  const { path, first } = await startMatch(server, ['linus', 'ken']);
  await server.graphql(first, 'mutation { logout }');
  const player = new Player(await visit(first, path), first);

  await player.page.getByLabel('Username').fill(first.username);
  await player.page.getByLabel('Password').fill('not the password');
  await player.button('Sign in').click();
  await expect(player.page.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await player.page.getByLabel('Password').fill(PASSWORD);
  await player.button('Sign in').click();
  await player.isAsked('You may upload');
});

test('a challenge by name is declined from the inbox, and the queue pairs the two instead', async ({
  server,
  visit,
}) => {
  const [barbara, edsger] = [await server.register('barbara'), await server.register('edsger')];
  const one = new Player(await visit(barbara, '/play?opponent=edsger'), barbara);
  await expect(one.page.getByLabel('Deck')).toHaveCount(2);
  await review(one.page, 'play');
  await one.button('Challenge').click();
  await expect(one.button('Withdraw')).toBeVisible();

  const two = new Player(await visit(edsger, '/'), edsger);
  await two.page.getByRole('link', { name: /From barbara/ }).click();
  await two.button('Decline').click();
  for (const player of [one, two]) {
    await expect(player.page.getByText('This challenge was declined.')).toBeVisible();
    await player.page.getByRole('link', { name: 'Find another match' }).click();
    await expect(player.page.getByLabel('Deck')).toHaveCount(2);
    await player.button('Find an opponent').click();
  }
  for (const player of [one, two]) await expect(player.page.getByText(/^Turn 1:/)).toBeVisible();
});

test('a visitor watches a public match end in a draw, and sees no Hand', async ({ server, visit }) => {
  const { id, path, first, second } = await startMatch(server, ['alan', 'joan'], { public: true });
  const watcher = await visit(null, '/watch');
  const entry = watcher.getByRole('link', { name: `${first.username} v ${second.username}` });
  await expect(entry).toBeVisible();
  await review(watcher, 'watch');
  await entry.click();
  await expect(watcher.getByRole('region', { name: 'Prompt' })).toContainText(`${first.username} may upload`);
  await expect(watcher.getByRole('region', { name: 'Your Hand' })).toHaveCount(0);

  const player = new Player(await visit(first, path), first);
  await player.button('Stops').click();
  await player.page.getByLabel('After my draw').uncheck();
  await player.button('Save stops').click();
  await expect(player.page.getByRole('dialog')).toHaveCount(0);
  const { match } = await server.graphql(first, 'query ($id: ID!) { match(id: $id) { orders { stops } } }', { id });
  expect(match.orders.stops).toEqual(['OPPONENT_DAMAGE', 'RESPOND']);

  await server.graphql(second, 'mutation ($id: ID!) { offerDraw(matchId: $id) { id } }', { id });
  await player.button('Accept draw').click();
  await expect(watcher.getByRole('region', { name: 'Result' })).toContainText('Draw agreed');
});

test('only the paths of pages get the client, under a policy that allows no inline code', async ({
  server,
  request,
}) => {
  const page = await request.get(`${server.url}/matches/anything`);
  expect(page.headers()['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );
  const script = await request.get(server.url + /src="(\/assets\/[^"]+)"/.exec(await page.text())![1]);
  expect(script.headers()['cache-control']).toContain('immutable');

  for (const path of ['/api/v1/nothing', '/assets/nothing.js', '/nothing']) {
    const response = await request.get(server.url + path);
    expect([response.status(), response.headers()['content-type']]).toEqual([
      404,
      expect.stringContaining('application/problem+json'),
    ]);
  }
});

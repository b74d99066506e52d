import { holdNext } from './support/connection.js';
import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import type { Server, User } from './support/server.js';
import { Player, startMatch } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';
import { startWrittenMatch } from './support/written-match.js';

const idOf = async (server: Server, user: User) => (await server.graphql(user, '{ me { host { id } } }')).me.host.id;

test('a draw offer, a rated result and a rematch offer all show', async ({ server, visit }) => {
  const { path, first, second } = await startMatch(server, ['drawer', 'refuser'], { rated: true, public: true });
  const [one, other] = [await visit(first, path, PHONE), await visit(second, '/')];
  await press(one, 'Offer draw');
  await expect(one.getByRole('button', { name: 'Take back draw offer' })).toBeVisible();
  await other.reload();
  await other.getByRole('link', { name: /Offers you a draw/ }).click();
  await press(other, 'Decline');
  await expect(one.getByText('Your offer of a draw was declined')).toBeVisible();
  await expect(one.getByRole('button', { name: 'Offer draw' })).toHaveCount(0);

  await press(other, 'Concede');
  await press(other, 'Concede');
  await expect(one.getByText(/Your rating: 1662\? \(\+162\)/)).toBeVisible();
  await press(other, 'Rematch');
  await expect(one.getByText(`${second.username} offers a rematch.`)).toBeVisible();
  await review(one, 'result');
  await press(one, 'Accept rematch');
  await expect(one).not.toHaveURL(path);
  await one.goto(path);
  await expect(one.getByRole('link', { name: 'Go to the rematch' })).toBeVisible();

  await one.goto(`/hosts/${second.username}`);
  await expect(
    one.getByRole('link', { name: new RegExp(`${first.username} v ${second.username} ${first.username} won`) }),
  ).toBeVisible();
});

test('a live match from the queue shows on whatever page is open', async ({ server, visit }) => {
  const [waiter, comer] = [await server.register('waiter'), await server.register('comer')];
  const page = await visit(waiter, '/rules', PHONE);
  const { starterDecks } = await server.graphql(null, '{ starterDecks { id } }');
  const input = { deckId: starterDecks[0].id, clock: { initialSeconds: 611, incrementSeconds: 20, maxSeconds: 1200 } };
  for (const user of [waiter, comer]) {
    await server.graphql(user, 'mutation ($input: JoinQueueInput!) { joinQueue(input: $input) { id } }', { input });
  }
  await expect(page.getByRole('alert')).toContainText('Your live match against comer is under way');
  await review(page, 'live-banner');
  await follow(page, 'Your live match against comer');
  await expect(page.getByRole('region', { name: 'Your Hand' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('paying with the Memory that a Virus needs asks first', async ({ server, visit }) => {
  const match = await startWrittenMatch(server, 'dear', [
    ['Wall', 'ANTI_VIRUS', 3, '', 4],
    ['Bug', 'VIRUS', 2, '', 3],
    ['Poke', 'INPUT', 1, 'Draw 1.', 3],
  ]);
  await match.passUntil(9, 'UPLOAD');
  await match.upload('Wall', 'Bug');
  await match.passUntil(9, 'ATTACK');
  const player = new Player(await visit(match.first, match.path), match.first);
  await player.card('Hand', 'Poke').click();
  await player.card(player, 'Wall').click();
  await player.button('Activate').click();
  await expect(player.dialog).toContainText('Paying with Wall takes your Memory to -2.');
  await player.send('Activate anyway');
});

test('an open page follows a change of role and a suspension', async ({ server, visit }) => {
  const user = await server.register('promoted');
  const hostId = await idOf(server, user);
  const page = await visit(user, '/rules');
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
  await server.graphql(server.admin, `mutation { grantRole(hostId: "${hostId}", role: EDITOR) { roles } }`);
  await follow(page, 'Watch');
  await expect(page.getByRole('link', { name: 'Admin' })).toBeVisible();

  await server.graphql(server.admin, `mutation { suspendAccount(hostId: "${hostId}", reason: "Private") { roles } }`);
  await follow(page, 'Rules');
  await expect(page.getByRole('alert')).toContainText('This account is suspended.');
  await review(page, 'suspended');
});

test('signing out without a connection says that it has not happened', async ({ server, visit }) => {
  const page = await visit(await server.register('offline'), '/settings/access');
  await expect(page.getByText('This browser')).toBeVisible();
  await page.context().setOffline(true);
  await press(page, 'Sign out');
  await expect(page.getByRole('dialog', { name: 'You are still signed in' })).toBeVisible();
  await review(page, 'still-signed-in');
});

test('a refusal stands beside its field, in plain words', async ({ server, visit }) => {
  const page = await visit(await server.register('clumsy'), '/settings/play', PHONE);
  await page.getByLabel('Days').fill('61');
  await press(page, 'Start my vacation');
  await expect(page.getByLabel('Days')).toHaveAccessibleDescription('Must be at most 60.');
  await page.getByLabel('Days').fill('6');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await follow(page, 'Access');
  await press(page, 'Register a client');
  await page.getByLabel('Name').fill('App');
  await page.getByLabel('Redirect URIs').fill('ftp://a\nhttps://fine.example\nftp://b');
  await press(page, 'Register');
  await expect(page.getByRole('alert')).toHaveText(/^Entries 1, 3: Use an https: address[^]*password\.$/);
  await review(page, 'refusal');
});

test('an address that leads nowhere gets a page', async ({ server, visit }) => {
  const page = await visit(await server.register('lost'), '/play/');
  await expect(page.getByRole('heading', { name: 'Play', exact: true })).toBeVisible();
  expect((await page.goto('/nope'))!.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'No such page' })).toBeVisible();
  await page.goto('/matches/cut-short');
  await expect(page.getByRole('alert')).toHaveText('Nothing has such an id. Check that it was copied whole.');
});

test('a replay shows no table under the heading of another step', async ({ server, visit }) => {
  const { id, path, first } = await startMatch(server, ['replayer', 'replayed']);
  const player = new Player(await visit(first, path), first);
  await player.zone('Hand').getByRole('button').first().click();
  await player.send('Upload');
  await server.graphql(first, `mutation { concede(matchId: "${id}") { id } }`);
  const release = await holdNext(player.page, 'TableAt');
  await player.page.getByRole('slider').fill('0');
  await expect(player.page.getByRole('heading', { name: /loading/ })).toBeVisible();
  release();
  await expect(player.page.getByRole('heading', { name: /loading/ })).toHaveCount(0);
  await expect(player.zone(player).getByRole('button')).toHaveCount(0);
});

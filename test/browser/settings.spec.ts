import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { review } from './support/review.js';
import { PASSWORD } from './support/server.js';
import { startMatch } from './support/table.js';
import { expect, test } from './support/test.js';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

test('a Host takes a vacation, chooses stops, and makes and revokes a token', async ({ server, visit }) => {
  const host = await server.register('settler');
  const page = await visit(host, '/settings/play');
  await page.getByLabel('Days').fill('3');
  await press(page, 'Start my vacation');
  await expect(page.getByText('You are on vacation until')).toBeVisible();
  await page.getByLabel('After my draw').uncheck();
  await press(page, 'Save');
  await expect(page.getByText('Saved.')).toBeVisible();
  await review(page, 'settings-play');
  await press(page, 'End my vacation');
  await expect(page.getByText('29 days')).toBeVisible();
  expect((await server.graphql(host, '{ me { defaultStops } }')).me.defaultStops).toEqual([
    'OPPONENT_DAMAGE',
    'RESPOND',
  ]);

  await page.getByRole('link', { name: 'Access' }).click();
  await press(page, 'Register a client');
  await page.getByRole('textbox', { name: 'Name' }).fill('Night Shift');
  await page.getByLabel('Redirect URIs').fill('https://client.example/one\nhttps://client.example/two\n');
  await press(page, 'Register');
  await expect(page.getByRole('definition')).toHaveText([/^[\da-f-]{36}$/, /one$/, /two$/]);

  await press(page, 'Make a token');
  await page.getByRole('textbox', { name: 'Name' }).fill('My bot');
  await press(page, 'Make the token');
  const program = { ...host, token: await page.getByText(/^sys_/).innerText() };
  expect(await server.graphql(program, '{ me { host { username } } }')).toEqual({
    me: { host: { username: 'settler' } },
  });
  await review(page, 'settings-access');
  await page.getByRole('listitem').filter({ hasText: 'My bot' }).getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText('My bot')).toHaveCount(0);
  await expect(server.graphql(program, '{ me { roles } }')).rejects.toThrow(/token/);
});

test('a Host changes their password, downloads their data and closes their account', async ({ server, visit }) => {
  const page = await visit(await server.register('leaver'), '/settings');
  await expect(page.getByText('This server is not set up to send mail.')).toBeVisible();
  await page.getByRole('link', { name: 'Account' }).click();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('another password');
  await press(page, 'Change password');
  await expect(page.getByText('Changed.')).toBeVisible();
  await review(page, 'settings-account');

  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my data')]);
  expect(await readFile(await file.path(), 'utf8')).toContain('"username": "leaver"');

  await press(page, 'Close my account');
  await page.getByLabel('Your password').fill(PASSWORD);
  await press(page, 'Close it for good');
  await expect(page.getByRole('alert')).toHaveText('The password is wrong.');
  await page.getByLabel('Your password').fill('another password');
  await press(page, 'Close it for good');
  await expect(page.getByRole('button', { name: 'Sign up' })).toBeVisible();
});

test('the leaderboard leads to a profile, whose Host can be blocked and unblocked', async ({ server, visit }) => {
  const {
    id,
    first: loser,
    second: winner,
  } = await startMatch(server, ['rated-one', 'rated-two'], { rated: true, public: true });
  for (const user of [loser, winner]) {
    const { match } = await server.graphql(user, 'query ($id: ID!) { match(id: $id) { version } }', { id });
    await server.graphql(user, 'mutation ($input: PlayInput!) { play(input: $input) { id } }', {
      input: { matchId: id, version: match.version, action: { pass: true } },
    });
  }
  await server.graphql(loser, 'mutation ($id: ID!) { concede(matchId: $id) { id } }', { id });
  await expect
    .poll(async () => (await server.graphql(winner, '{ me { host { ratings { wins } } } }')).me.host.ratings)
    .toEqual([{ wins: 1 }]);

  const page = await visit(loser, '/leaderboard');
  await expect(page.getByRole('row', { name: winner.username })).toContainText('1–0–0');
  await review(page, 'leaderboard');
  await page.getByRole('link', { name: winner.username }).click();
  await expect(page.getByRole('img', { name: /^The rating went from 1500 to 1[6-9]/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Public matches' }).getByRole('link')).toHaveAttribute(
    'href',
    `/matches/${id}`,
  );
  await review(page, 'profile');

  await press(page, 'Block');
  await press(page, 'Block');
  await expect(page.getByRole('button', { name: 'Unblock' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Unblock' })).toBeVisible();
  await page.goto('/settings/play');
  await expect(page.getByRole('region', { name: 'Blocked Hosts' })).toContainText(winner.username);
  await press(page, 'Unblock');
  await expect(page.getByText('Nobody.')).toBeVisible();
});

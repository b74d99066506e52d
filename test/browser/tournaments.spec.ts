import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import type { Server, User } from './support/server.js';
import { expect, PHONE, test } from './support/test.js';

async function enter(server: Server, id: string, names: string[]): Promise<User[]> {
  const [{ id: deckId }] = (await server.graphql(null, '{ starterDecks { id } }')).starterDecks;
  const users = [];
  for (const name of names) {
    users.push(await server.register(name));
    await server.graphql(
      users.at(-1)!,
      `mutation { joinTournament(input: { tournamentId: "${id}", deckId: "${deckId}" }) { id } }`,
    );
  }
  return users;
}

test('an organiser runs a league from a phone, and an entrant applies and plays', async ({ server, visit }) => {
  const page = await visit(await server.register('league_boss'), '/', PHONE);
  await follow(page, 'Tournaments');
  await press(page, 'Run a tournament');
  await page.getByRole('textbox', { name: 'Name' }).fill('Winter <League>');
  await page.getByLabel('Who may join').selectOption('APPROVAL');
  await page.getByLabel('Deck lists').selectOption('FROM_START');
  await review(page, 'new-tournament');
  await page.getByRole('button', { name: 'Create' }).dblclick();
  await expect(page.getByRole('heading', { name: 'Winter <League>' })).toBeVisible();
  const id = page.url().split('/').at(-1)!;

  await enter(server, id, ['league_a', 'league_b']);
  const entrant = await visit(await server.register('league_c'), '/tournaments', PHONE);
  await entrant.getByRole('link', { name: /Winter/ }).click();
  await press(entrant, 'Apply');
  await expect(entrant.getByRole('region', { name: 'Your entry' })).toContainText(/You have applied, with \w+/);
  await page.reload();
  await review(page, 'tournament-sign-up');
  for (const left of [2, 1, 0]) {
    await press(page, 'Accept');
    await expect(page.getByText('has applied')).toHaveCount(left);
  }
  await press(page, 'Start');
  await press(page, 'Start');
  await expect(page.getByRole('region', { name: 'Pairings' })).toContainText('Playing');

  await press(page, 'Rule');
  await page.getByLabel('Winner').selectOption('');
  await page.getByLabel('Reason').fill('Both were ill');
  await press(page, 'Confirm');
  await expect(page.getByRole('region', { name: 'record' })).toContainText(/round 1 a draw.*Both were ill/);
  await press(page, 'Pause');
  await press(page, 'Confirm');
  await expect(page.getByRole('main')).toContainText('Play is paused until');
  await press(page, 'Deck of league_a');
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
  await press(page, 'Close');
  await page.getByRole('region', { name: 'Standings' }).scrollIntoViewIfNeeded();
  await review(page, 'cross-table');

  await follow(entrant, 'Inbox');
  await entrant
    .getByRole('link', { name: /Turn.*Winter <League>, round/ })
    .first()
    .click();
  await expect(entrant.locator('.clock').first()).toContainText('Paused');
  await entrant.getByRole('link', { name: /Winter <League>, round/ }).click();
  await press(entrant, 'Withdraw');
  await press(entrant, 'Withdraw');
  await expect(entrant.getByRole('row', { name: /league_c/ })).toContainText('Withdrawn');
});

test('a knockout shows its bracket, and a ladder starts a match by a challenge', async ({ server, visit }) => {
  const organiser = await server.register('cup_boss');
  async function run(kind: string, names: string[]) {
    const { id } = (
      await server.graphql(organiser, `mutation { createTournament(input: { name: "Cup", kind: ${kind} }) { id } }`)
    ).createTournament;
    const users = await enter(server, id, names);
    await server.graphql(organiser, `mutation { startTournament(id: "${id}") { id } }`);
    return { id, users, path: `/tournaments/${id}` };
  }

  const cup = await run('KNOCKOUT', ['cup_a', 'cup_b', 'cup_c']);
  await server.graphql(cup.users[1]!, `mutation { leaveTournament(id: "${cup.id}") { id } }`);
  const visitor = await visit(null, cup.path);
  await expect(visitor.getByRole('region', { name: 'Bracket' })).toContainText(/Bye.*Final.*cup_a.*cup_c.*Playing/);
  await visitor.getByRole('region', { name: 'Bracket' }).scrollIntoViewIfNeeded();
  await review(visitor, 'bracket');

  const ladder = await run('LADDER', ['rung_a', 'rung_b']);
  const climber = await visit(ladder.users[1]!, ladder.path, PHONE);
  await review(climber, 'ladder');
  await press(climber, 'Challenge rung_a');
  await expect(climber).toHaveURL(/\/matches\//);
});

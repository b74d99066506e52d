import type { Page } from '@playwright/test';
import { answering, holdNext, loseNextAnswer } from './support/connection.js';
import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import { PASSWORD, type Server, type User } from './support/server.js';
import { Player, startMatch } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';

async function savedDecks(server: Server, user: User) {
  const { me } = await server.graphql(user, '{ me { decks { nodes { name entries { count card { code } } } } } }');
  return me.decks.nodes.map(({ name, entries }) => [
    name,
    ...entries.map(({ count, card }) => `${count} ${card.code}`).sort(),
  ]);
}

async function deckOf(server: Server, user: User, counts: Record<string, number>) {
  const input = { name: 'Mine', entries: Object.entries(counts).map(([code, count]) => ({ code, count })) };
  const { saveDeck } = await server.graphql(
    user,
    'mutation ($input: SaveDeckInput!) { saveDeck(input: $input) { id } }',
    { input },
  );
  return `/decks/${saveDeck.id}`;
}

const step = (page: Page, name: string) => page.locator('.deck-entries').getByRole('button', { name, exact: true });
const nameField = (page: Page) => page.getByRole('textbox', { name: 'Name', exact: true });

test('every way out of an unsaved deck asks first', async ({ server, visit }) => {
  const page = await visit(await server.register('wary'), '/decks');
  await follow(page, 'New deck');
  await nameField(page).fill('Half done');

  const waysOut = [
    () => page.evaluate(() => history.back()),
    () => follow(page, 'Rules'),
    () => press(page, 'Sign out'),
  ];
  for (const wayOut of waysOut) {
    await answering(page, false, wayOut);
    await expect(page).toHaveURL('/decks/new');
    await expect(nameField(page)).toHaveValue('Half done');
  }

  await press(page, 'Paste a list');
  await page.getByLabel('Deck list').fill('3 Worm');
  await answering(page, false, () => page.keyboard.press('Escape'));
  await expect(page.getByLabel('Deck list')).toHaveValue('3 Worm');
  await answering(page, true, () => press(page, 'Close'));

  await answering(page, true, () => press(page, 'Sign out'));
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
});

test('a deck that two devices have changed keeps the work of both', async ({ server, visit }) => {
  const user = await server.register('twice');
  const path = await deckOf(server, user, { worm: 1, scanner: 1 });
  const [desk, phone] = [await visit(user, path), await visit(user, path, PHONE)];
  await step(phone, 'Add Scanner').click();
  await step(desk, 'Add Worm').click();
  await press(desk, 'Save');
  await expect(desk.getByText('Saved', { exact: true })).toBeVisible();

  await press(phone, 'Save');
  await expect(phone.getByRole('alert')).toContainText('Copies of Worm: 1 → 2');
  expect(await savedDecks(server, user)).toEqual([['Mine', '1 scanner', '2 worm']]);
  await review(phone, 'deck-clash');

  await press(phone, 'Save');
  await expect(phone.getByText('Saved', { exact: true })).toBeVisible();
  expect(await savedDecks(server, user)).toEqual([['Mine', '2 scanner', '2 worm']]);
});

test('a new deck outlasts a lost answer and a slow one', async ({ server, visit }) => {
  const user = await server.register('patchy');
  const page = await visit(user, '/decks/new');
  await nameField(page).fill('First');
  await loseNextAnswer(page, 'SaveDeck');
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');

  const release = await holdNext(page, 'SaveDeck');
  await page.getByRole('button', { name: 'Save', exact: true }).dblclick();
  await nameField(page).fill('Second');
  release();
  await expect(page).toHaveURL(/decks\/[\da-f-]{36}/);
  await expect(page.getByText('Unsaved changes')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await savedDecks(server, user)).toEqual([['First']]);

  await press(page, 'Save');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(await savedDecks(server, user)).toEqual([['Second']]);
});

test('taps at one place change one card, and the verdict waits for the server', async ({ server, visit }) => {
  const user = await server.register('tapper');
  const page = await visit(user, await deckOf(server, user, { worm: 4, keylogger: 2, botnet: 2 }), PHONE);
  await expect(page.getByText('Not legal: 2 problems')).toBeVisible();
  await step(page, 'Remove Worm').scrollIntoViewIfNeeded();
  const { x, y } = (await step(page, 'Remove Worm').boundingBox())!;

  const release = await holdNext(page, 'CheckDeck');
  await page.mouse.click(x + 5, y + 5);
  await expect(page.getByText('Checking…')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy list' })).toBeDisabled();
  release();
  for (let taps = 0; taps < 5; taps++) {
    await expect(page.getByText('Not legal: 1 problem')).toBeVisible();
    await page.mouse.click(x + 5, y + 5);
  }
  await press(page, 'Save');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(await savedDecks(server, user)).toEqual([['Mine', '2 botnet', '2 keylogger']]);
});

test('a deck outlasts the end of its sign-in', async ({ server, visit }) => {
  const user = await server.register('revoked');
  const page = await visit(user, '/decks/new');
  await nameField(page).fill('Precious');
  await server.graphql(user, 'mutation { logout }');

  await page.getByLabel('Password of revoked').fill(PASSWORD);
  await review(page, 'sign-in-again');
  await press(page, 'Sign in');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name: 'Precious' })).toBeVisible();
});

test('a plan in the making outlasts a pass, and starts from the saved one', async ({ server, visit }) => {
  const { id, path, first, second } = await startMatch(server, ['planner', 'passer']);
  const player = new Player(await visit(first, path), first);
  const pass = async (user: User) => {
    const { match } = await server.graphql(user, 'query ($id: ID!) { match(id: $id) { version } }', { id });
    const input = { matchId: id, version: match.version, action: { pass: true } };
    await server.graphql(user, 'mutation ($input: PlayInput!) { play(input: $input) { id } }', { input });
  };
  await player.zone('Hand').getByRole('button').first().click();
  await player.send('Upload');
  await player.send('Pass');
  await player.send('Pass');
  await server.graphql(first, 'mutation ($input: SetOrdersInput!) { setOrders(input: $input) { id } }', {
    input: {
      matchId: id,
      version: Number(await player.prompt.getAttribute('data-version')),
      orders: { stops: ['OPPONENT_END'], plan: [{ at: 'END', action: { pass: true } }] },
    },
  });
  await expect(player.page.getByRole('region', { name: 'Orders' })).toContainText('Let the turn end');
  await player.button('Plan ahead').click();
  await expect(player.prompt).toContainText('Let the turn end');

  await player.button('Undo step').click();
  await player.isAsked('before the turn ends');
  await player.button('Pass').click();
  await player.button('Clear plan').click();
  await expect(player.button('Clear plan')).toHaveCount(0);
  await pass(second);
  await expect(player.prompt).toContainText('You are still planning');
  await expect(player.prompt).toContainText('Let the turn end');
  await review(player.page, 'plan-overtaken');
  await player.send('Play plan');
  await expect(player.page.getByRole('log')).toContainText('Turn 3');
});

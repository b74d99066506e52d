import { review } from './support/review.js';
import { expect, PHONE, test } from './support/test.js';

test('a pasted list shows its bad lines, and becomes a deck that copies back as a list', async ({ server, visit }) => {
  const page = await visit(await server.register('paster'), '/decks/new');
  await page.getByRole('button', { name: 'Paste a list' }).click();
  await page.getByLabel('Deck list').fill('# Night <i>Shift</i>\n4x worm\nScanner (2)\n1 Trojen');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(/^Line 4: .*Trojan/);
  await review(page, 'paste');
  await page.getByRole('button', { name: 'Use 6 cards' }).click();

  const deck = page.getByRole('region', { name: /^Deck \d+\/30/ });
  const problems = deck.getByRole('status').getByRole('listitem');
  await expect(problems).toHaveText([/30/, /Worm/]);
  await expect(deck.getByRole('row', { name: /^Virus/ }).getByRole('cell')).toHaveText([...'400000000']);
  await deck.getByRole('button', { name: 'Remove Worm' }).click();
  await expect(problems).toHaveCount(1);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy list' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe(
    '# Night <i>Shift</i>\n3 Worm\n2 Scanner',
  );

  const asked = new Promise((resolve) =>
    page.once('dialog', (dialog) => void dialog.dismiss().then(() => resolve(dialog.message()))),
  );
  await page.getByRole('link', { name: 'Rules' }).click();
  expect(await asked).toBe('Leave without saving your changes?');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Night <i>Shift</i>');
  await expect(page.getByRole('heading', { name: 'Deck 5/30' })).toBeVisible();
});

test('a starter deck is copied, changed and deleted on a phone', async ({ server, visit }) => {
  const page = await visit(await server.register('copier'), '/decks', PHONE);
  await page.getByRole('link', { name: 'Swarm' }).click();
  await page.getByLabel('Name', { exact: true }).fill('My swarm');
  const address = page.url();
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => history.back());
  await (await asked).dismiss();
  await expect(page).toHaveURL(address);
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('My swarm');
  await page.getByRole('button', { name: 'Save a copy' }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await expect(page.getByText('This deck is legal.')).toBeVisible();
  await review(page, 'deck');

  await page.getByRole('button', { name: 'Add cards' }).click();
  await page.getByRole('button', { name: 'Add Adware' }).click();
  await review(page, 'deck-cards');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Decks' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'My swarm' })).toContainText('31 cards');
  await review(page, 'decks');

  await page.getByRole('link', { name: 'My swarm' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('None yet.')).toBeVisible();
});

test('a visitor reads the rules and searches the cards', async ({ visit }) => {
  const page = await visit(null, '/rules');
  await expect(page.getByRole('row', { name: /^Standard/ }).getByRole('cell')).toHaveText([
    '10',
    '30',
    '3',
    'All',
    'None',
  ]);
  await review(page, 'rules');

  await page.getByRole('link', { name: 'Cards' }).click();
  await expect(page.getByRole('button', { name: /^Adware/ })).toBeVisible();
  await review(page, 'cards');
  await page.getByLabel('Search').fill('terminated');
  await page.getByLabel('Kind').selectOption('Anti-Virus');
  await page.getByRole('combobox', { name: 'Memory' }).selectOption('1');
  await expect(page.getByRole('listitem')).toHaveText([/^Honeypot/]);
  await page.getByRole('listitem').click();
  await expect(page.getByRole('dialog')).toContainText('Release 1');
  await review(page, 'card');
});

test('cards are filtered by tag and rarity, and a long text stays inside its card', async ({ server, visit }) => {
  const long =
    'When uploaded: give every other friendly Virus tagged Bug +1 Memory this turn, then draw 1. (Bugs that come later get nothing.) ' +
    'When this deals damage: Terminate a random enemy Anti-Virus with Memory 2 or less, then restore 1 System Point. ' +
    'When Terminated: create 2 Viruses tagged Bug with Memory 1, then deal 1 Critical Damage.';
  for (const input of [
    {
      code: 'queen',
      name: 'Queen',
      tags: ['Bug', 'Royal', 'W'.repeat(24)],
      rarity: 'Mythic',
      artist: 'Zoë Quill',
      text: long,
    },
    { code: 'drone', name: 'Drone', tags: ['Bug'], rarity: 'Common', text: '' },
  ]) {
    await server.graphql(server.admin, 'mutation ($input: CardInput!) { draftCard(input: $input) { id } }', {
      input: { ...input, kind: 'VIRUS', memory: 2 },
    });
  }
  await server.graphql(server.admin, 'mutation { publishCatalogue { number } }');

  const page = await visit(await server.register('sorter'), '/cards', PHONE);
  const names = page.locator('.card-grid .card-name');
  await page.getByRole('combobox', { name: 'Tag' }).selectOption('Bug');
  await expect(names).toHaveText(['Drone', 'Queen']);
  await review(page, 'cards-by-tag');
  const queen = page.locator('.card', { hasText: 'Queen' });
  await expect(queen.locator('i')).toHaveText('(Bugs that come later get nothing.)');
  expect(
    await queen.evaluate((card) => [card.scrollWidth - card.clientWidth, card.scrollHeight - card.clientHeight]),
  ).toEqual([0, 0]);

  await page.goto('/decks/new');
  await page.getByRole('button', { name: 'Add cards' }).click();
  await page.getByRole('combobox', { name: 'Rarity' }).selectOption('Mythic');
  await expect(names).toHaveText(['Queen']);
  await review(page, 'deck-by-rarity');
});

import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import { PASSWORD, startServer } from './support/server.js';
import { expect, PHONE, test } from './support/test.js';

test('a deck is shared, previewed as text, found by a card and copied', async ({ server, visit }) => {
  const [owner, reader] = [await server.register('sharer'), await server.register('borrower')];
  const { starterDecks } = await server.graphql(null, '{ starterDecks { id name } }');
  const page = await visit(owner, `/decks/${starterDecks.find(({ name }: any) => name === 'Swarm').id}`, PHONE);
  await press(page, 'Save a copy');
  await press(page, 'Share');
  const description = 'Go "wide" <b>early</b> $& often.';
  await page.getByLabel('Description').fill(description);
  await page.getByLabel('List it for everyone').check();
  await page.getByLabel('Show my results').check();
  await press(page, 'Share it');
  const path = (await page.getByRole('link', { name: 'Its page' }).getAttribute('href'))!;
  await review(page, 'share');

  const visitor = await visit(null, path);
  await expect(visitor.locator('meta[property="og:title"]')).toHaveAttribute('content', 'Swarm, by sharer');
  await expect(visitor.locator('meta[property="og:description"]')).toHaveAttribute(
    'content',
    `30 cards for standard. ${description}`,
  );
  await expect(visitor.getByRole('main')).toContainText(description);
  await expect(visitor.getByRole('main')).toContainText('sharer has won 0');
  await review(visitor, 'shared-deck');

  const browsing = await visit(reader, '/decks', PHONE);
  await follow(browsing, 'Shared decks');
  await browsing.getByLabel('With the card').fill('worm');
  await press(browsing, 'Worm');
  await review(browsing, 'shared-decks');
  await follow(browsing, 'Swarm');
  await browsing.goBack();
  await expect(browsing.getByRole('main')).toContainText('With Worm');
  await follow(browsing, 'Swarm');
  await browsing.getByRole('button', { name: 'Save a copy' }).dblclick();
  await expect(browsing).toHaveURL(/\/decks\//);
  expect((await server.graphql(reader, '{ me { decks { nodes { name } } } }')).me.decks.nodes).toEqual([
    { name: 'Swarm' },
  ]);

  await press(page, 'Stop sharing');
  await press(page, 'Stop sharing');
  await expect(page.getByRole('link', { name: 'Its page' })).toHaveCount(0);
  await visitor.reload();
  await expect(visitor.getByRole('main')).toContainText('No deck is shared at this link.');
});

test('an admin invites a newcomer, whose link works once', async ({ visit }) => {
  const club = await startServer({ SIGN_UP: 'invitation' });
  try {
    const admin = await visit(club.admin, '/admin/invitations', PHONE, club);
    await admin.getByLabel('For whom').fill('A newcomer');
    await press(admin, 'Make a link');
    const { pathname, hash } = new URL(await admin.locator('.secret code').innerText());
    await expect(admin.getByRole('region', { name: 'Still open' })).toContainText('1 use left');
    await review(admin, 'invitations');

    async function join(username: string) {
      const page = await visit(null, pathname + hash, PHONE, club);
      await expect(page.getByLabel('Invitation')).toHaveValue(hash.slice(1));
      await page.getByLabel('Username').fill(username);
      await page.getByLabel('Password').fill(PASSWORD);
      await press(page, 'Sign up');
      return page;
    }
    await expect((await join('invited')).getByRole('heading', { name: 'Inbox' })).toBeVisible();
    const late = await join('uninvited');
    await expect(late.getByRole('alert')).toContainText('used up');
    await review(late, 'join');
  } finally {
    await club.stop();
  }
});

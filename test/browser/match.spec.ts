import { readFile } from 'node:fs/promises';
import { review } from './support/review.js';
import type { Server, User } from './support/server.js';
import { Player, startMatch } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';

/** Ten cards, so that by their fifth turn each Host holds them all, whatever the shuffle. */
const DECK = { scanner: 2, 'packet-filter': 1, worm: 2, botnet: 1, rootkit: 1, undelete: 1, 'kill-9': 1, grep: 1 };

async function prepareSprint(server: Server, users: User[]) {
  await server.graphql(
    server.admin,
    `mutation {
    draftFormat(input: { code: "sprint", name: "Sprint", deckSize: 10, copies: 2, systemPoints: 4 }) { code }
    publishCatalogue { number }
  }`,
  );
  const entries = Object.entries(DECK).map(([code, count]) => ({ code, count }));
  for (const user of users) {
    await server.graphql(user, 'mutation ($input: SaveDeckInput!) { saveDeck(input: $input) { id } }', {
      input: { name: 'Ten', format: 'sprint', entries },
    });
  }
}

test('two people play a whole match, with Inputs, a block, freeing Memory and plans', async ({ server, visit }) => {
  const [ada, grace] = [await server.register('ada'), await server.register('grace')];
  await prepareSprint(server, [ada, grace]);

  const challenger = new Player(await visit(ada, '/play'), ada);
  await challenger.page
    .getByRole('region', { name: 'New challenge' })
    .getByLabel('Deck')
    .selectOption({ label: 'Ten (sprint)' });
  await challenger.button('Challenge').click();
  const link = await challenger.page.getByLabel('Link to send').inputValue();
  expect((await server.graphql(grace, '{ openChallenges { nodes { id } } }')).openChallenges.nodes).toEqual([]);

  const friend = new Player(await visit(grace, link, PHONE), grace);
  await friend.page.getByLabel('Deck').selectOption({ label: 'Ten (sprint)' });
  await review(friend.page, 'challenge');
  await friend.button('Accept').click();
  await expect(friend.prompt).toBeVisible();
  await expect(challenger.prompt).toBeVisible();

  const challengerStarts = (await challenger.prompt.getAttribute('data-asked')) === 'true';
  const [first, second] = challengerStarts ? [challenger, friend] : [friend, challenger];

  await test.step('both draw their whole deck', async () => {
    for (let round = 0; round < 4; round++) {
      for (const player of [first, second]) {
        await player.isAsked('You may upload');
        await player.send('Pass');
      }
    }
  });

  await test.step('an upload that overflows is confirmed, and Memory is freed', async () => {
    for (const name of ['Scanner', 'Worm', 'Worm']) await first.upload(name);
    await expect(first.card('Hand', 'Grep')).toHaveCount(0);
    await first.card('Hand', 'Botnet').click();
    await first.button('Upload').click();
    await expect(first.page.getByRole('dialog')).toContainText('Botnet takes your Memory to -1');
    await first.send('Upload anyway');

    await first.isAsked('You must send a Virus to the Recycle Bin');
    await expect(first.button('Pass')).toHaveCount(0);
    await first.card(first, 'Worm').click();
    await first.send('Free Memory');
    for (const name of ['Scanner', 'Packet Filter']) await first.upload(name);
    await first.send('Pass');
  });

  await test.step('an attack is made by keyboard', async () => {
    await first.card(first, 'Worm').press('Enter');
    await first.card(first, 'Botnet').press('Space');
    await first.button('Attack').press('Enter');
    await expect(second.page.getByRole('region', { name: 'Since your last move' })).toContainText(
      'takes 2 Critical Damage',
    );
  });

  await test.step('one plan plays a turn, and drops the plan of the other Host', async () => {
    await first.button('Plan ahead').click();
    await first.isAsked('before the turn ends');
    await first.button('Pass').click();
    await first.button('Save plan').click();
    await expect(first.page.getByRole('region', { name: 'Orders' })).toContainText('Let the turn end');

    await second.button('Plan ahead').click();
    await second.isAsked('not yet sent');
    for (const name of ['Scanner', 'Packet Filter', 'Rootkit']) {
      await second.card('Hand', name).click();
      await second.button('Upload').click();
      await second.isAsked(`Upload ${name}`);
    }
    for (const step of ['Finish uploading', 'Do not attack']) {
      await second.button('Pass').click();
      await second.isAsked(step);
    }
    await review(second.page, 'plan');
    await expect(first.zone(second).getByRole('button')).toHaveCount(0);
    await second.send('Play plan');
    await expect(first.zone(second).getByRole('button')).toHaveCount(3);
    await first.isAsked('Your plan was dropped. Your opponent did something other than pass.');
  });

  await test.step('an Input targets a File in the Recycle Bin', async () => {
    await first.card('Hand', 'Undelete').click();
    await first.page.getByRole('dialog', { name: 'Pick a target' }).getByRole('button', { name: /^Worm/ }).click();
    await expect(first.button('Activate')).toBeDisabled();
    await first.card(first, 'Packet Filter').click();
    await first.send('Activate');

    await second.isAsked('respond to Undelete');
    await expect(second.page.getByRole('region', { name: 'The chain' })).toContainText('Undelete on Worm');
    await review(second.page, 'chain');
    await second.send('Pass');
    await expect(first.zone('Hand')).toContainText('Worm');
  });

  await test.step('an attacker who asked for it answers the block', async () => {
    await first.send('Pass');
    await first.send('Pass');
    await first.button('Pick all attackers').click();
    await first.page.getByLabel('Ask me again after the block').check();
    await first.send('Attack');

    await second.card(second, 'Scanner').click();
    await second.card(first, 'Botnet').click();
    await review(second.page, 'block');
    await expect(friend.prompt).toBeInViewport({ ratio: 1 });
    await second.send('Block');

    await first.isAsked('before the attack lands');
    await first.card('Hand', 'Kill -9').click();
    await first.card(second, 'Rootkit').click();
    await first.card(first, 'Scanner').click();
    await first.send('Activate');
    await second.isAsked('respond to Kill -9');
    await second.send('Pass');
    await first.isAsked('before the attack lands');
    await expect(first.zone(second)).not.toContainText('Rootkit');
    await first.send('Pass');
    await second.isAsked('before the attack lands');
    await second.send('Pass');
  });

  await expect(first.page.getByRole('region', { name: 'Result' })).toContainText('You won System down');
  await expect(second.page.getByRole('region', { name: 'Result' })).toContainText('You lost');

  await test.step('the match is stepped through, downloaded and played again', async () => {
    await first.button('First step').click();
    await expect(first.zone('Hand').getByRole('button')).toHaveCount(6);
    await first.button('Last step').click();
    await first.button('Previous step').click();
    await expect(first.zone(first)).toContainText('blocked');
    await review(first.page, 'replay');

    const [download] = await Promise.all([
      first.page.waitForEvent('download'),
      first.button('Download record').click(),
    ]);
    const id = first.page.url().split('/').at(-1);
    const { matchRecord } = await server.graphql(ada, 'query ($id: ID!) { matchRecord(id: $id) }', { id });
    expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toEqual(matchRecord);

    await first.button('Rematch').click();
    await expect(first.button('Withdraw')).toBeVisible();
    await second.button('Rematch').click();
    for (const { page } of [first, second]) await expect(page.getByText(/^Turn 1:/)).toBeVisible();
  });
});

test('a crowded Desktop takes more room than an empty one, and every card keeps its text inside it', async ({
  server,
  visit,
}) => {
  const { id, path, first, second } = await startMatch(server, ['edith', 'hedy']);
  const ASKED = `query ($id: ID!) { match(id: $id) { version turn awaiting prompt { options { upload { ref } } } } }`;
  const seenBy = async (user: User) => (await server.graphql(user, ASKED, { id })).match;
  for (let match = await seenBy(first); match.turn < 10; match = await seenBy(first)) {
    const user = match.awaiting === 'FIRST' ? first : second;
    const [file] = match.prompt.options?.upload ?? [];
    const input = {
      matchId: id,
      version: match.version,
      action: file ? { upload: { file: file.ref } } : { pass: true },
    };
    await server.graphql(user, 'mutation ($input: PlayInput!) { play(input: $input) { id } }', { input });
  }

  const player = new Player(await visit(first, path), first);
  const cards = player.zone(player).locator('.card');

  await expect(cards.nth(7)).toBeVisible();
  const spills = await cards.evaluateAll((all) => all.map((card) => card.scrollHeight - card.clientHeight));
  expect(Math.max(...spills)).toBe(0);
  await review(player.page, 'crowded');
});

import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import type { Server } from './support/server.js';
import { Player, startMatch } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';

test.afterEach(({ server }) => server.graphql(server.admin, 'mutation { discardDraft }'));

const draftMeltdown = (server: Server, text: string) =>
  server.graphql(server.admin, 'mutation ($input: CardInput!) { draftCard(input: $input) { id } }', {
    input: { code: 'meltdown', name: 'Meltdown', kind: 'ANTI_VIRUS', memory: 2, text },
  });

test('a designer playtests a draft card in a variant, watches the bot play it, weakens it and compares', async ({
  server,
  visit,
}) => {
  await draftMeltdown(server, 'When uploaded: deal 9 Critical Damage.');
  const page = await visit(server.admin, '/admin/playtests');
  await page.getByLabel('Matches').fill('10000');
  await press(page, 'Start the playtest');
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/);
  await press(page, 'Cancel the playtest');
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible();

  await follow(page, 'Playtests');
  await press(page, 'Vary Swarm');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Search').fill('meltdown');
  for (let copy = 0; copy < 3; copy++) await press(page, 'Add Meltdown');
  await expect(dialog.getByText('From the draft: Meltdown.')).toBeVisible();
  await expect(dialog.getByRole('status').last()).toContainText('33');
  await review(page, 'variant');
  await press(page, 'Done');
  await page.reload();
  await page.getByLabel('Swarm variant 1 problem').check();
  await press(page, 'Edit Swarm variant');
  for (let copy = 0; copy < 3; copy++) await dialog.getByRole('button', { name: 'Remove Honeypot' }).first().click();
  await expect(dialog.getByText('This deck is legal.')).toBeVisible();
  await press(page, 'Done');

  await press(page, 'Start the playtest');
  await expect(page.getByRole('alert')).toHaveText('9 decks are chosen. Choose at most 8.');
  for (const name of ['Black Hat', 'Blue Team', 'Swarm', 'Clockwork', 'Double Agent', 'Hive', 'Salvage'])
    await page.getByLabel(name, { exact: true }).uncheck();
  await page.getByLabel('Matches').fill('40');
  await page.getByLabel('Seed').fill('meltdown');
  await page.getByLabel('Pilot of Swarm variant').selectOption('Easy');
  await review(page, 'playtests');
  await page.getByRole('button', { name: 'Start the playtest' }).dblclick();
  await expect(page.getByText('40 of 40 matches played')).toBeVisible({ timeout: 60_000 });

  const { playtests } = await server.graphql(
    server.admin,
    '{ playtests { nodes { pilots report { decks { name winRate { rate low high } } } } } }',
  );
  expect(playtests.nodes).toMatchObject([{ pilots: ['NORMAL', 'EASY'] }, { report: null }]);
  const percent = (share: number) => Math.round(share * 100);
  await expect(page.getByRole('table', { name: 'Win rate by deck' }).locator('tbody tr')).toHaveText(
    playtests.nodes[0].report.decks.map(
      ({ name, winRate: { rate, low, high } }) =>
        `${name}${percent(rate)}%, with an interval of ${percent(low)}–${percent(high)}`,
    ),
  );
  await expect(page.getByRole('table', { name: 'Worth in Swarm variant' }).locator('tbody tr').first()).toContainText(
    'Meltdown Draft',
  );
  await expect(page.getByRole('img', { name: /Matches took from \d+ to \d+ turns/ })).toBeVisible();
  await review(page, 'playtest');

  await follow(page, 'Meltdown');
  await expect(page.getByRole('region', { name: /^Step \d+ of/ })).toContainText('Swarm variant uploads Meltdown');
  await expect(page.getByRole('region', { name: "Ghost's Hand" })).toBeVisible();
  await review(page, 'sample');
  await press(page, 'First step');
  await press(page, 'Next with Meltdown');
  await expect(page.getByRole('region', { name: /^Step \d+ of/ })).toContainText('Meltdown');
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(page.getByRole('button', { name: 'Next with Meltdown' })).toBeDisabled();
  await page.goBack();

  await draftMeltdown(server, 'When uploaded: take 2 Critical Damage.');
  await press(page, "Run again with today's draft");
  await expect(page.getByRole('table', { name: 'Change of worth' }).locator('tbody tr').first()).toContainText(
    /Meltdown Edited.*−\d+ ±/,
    { timeout: 60_000 },
  );
  await review(page, 'comparison');
});

test('a search shows its progress through a cut connection, and a deck that it found is saved and played', async ({
  server,
  visit,
}) => {
  await draftMeltdown(server, 'When uploaded: deal 9 Critical Damage.');
  const page = await visit(server.admin, '/admin/deck-searches', PHONE);
  await page.getByLabel('Time limit').selectOption('10 seconds');
  await review(page, 'deck-searches');
  await press(page, 'Start the search');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.context().setOffline(true);
  await page.waitForEvent('requestfailed');
  await page.context().setOffline(false);
  await expect(page.getByText('Finished', { exact: true })).toBeVisible({ timeout: 60_000 });
  await review(page, 'deck-search');

  await page.getByRole('region', { name: 'Found 1' }).getByRole('button', { name: 'Save as my deck' }).click();
  await expect(page.getByText('This deck is legal.')).toBeVisible();
  await press(page, 'Paste a list');
  const others = 'Honeypot CAPTCHA Tripwire Hotfix Sandbox Tarpit Scanner Watchdog Worm'.split(' ');
  await page.getByLabel('Deck list').fill(['Meltdown', ...others].map((name) => `3 ${name}`).join('\n'));
  await press(page, 'Use 30 cards');
  await expect(page.getByText('From the draft: Meltdown.')).toBeVisible();
  await press(page, 'Save');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await follow(page, 'Play the draft');
  await expect(page.getByRole('link', { name: 'Found 1' })).toBeVisible();
  await page.getByLabel('Level').selectOption('Hard');
  await review(page, 'draft-decks');
  await press(page, 'Challenge');
  await expect(new Player(page, server.admin).prompt).toHaveAttribute('data-asked', 'true', { timeout: 60_000 });
  await page.goto('/');
  await expect(page.getByText('hard · draft cards')).toBeVisible();

  await page.goto('/admin/figures');
  await expect(page.getByText('Too few matches yet.')).toBeVisible();
});

test('a finished match is reviewed, on a second device too, and a costly decision is shown at the table', async ({
  server,
  visit,
}) => {
  const { id, path, first, second } = await startMatch(
    server,
    ['idle-one', 'idle-two'],
    {},
    {
      name: 'Burn',
      entries: 'scanner tripwire backup-daemon load-balancer botnet logic-bomb ping fork-bomb hotfix worm'
        .split(' ')
        .map((code) => ({ code, count: 3 })),
    },
  );
  const page = await visit(first, path);
  await expect(page.getByRole('region', { name: 'Prompt' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Review' })).toHaveCount(0);

  const ASKED = 'query ($id: ID!) { match(id: $id) { version turn awaiting } }';
  const PASS =
    'mutation ($id: ID!, $version: Int!) { play(input: { matchId: $id, version: $version, action: { pass: true } }) { version } }';
  for (let match; (match = (await server.graphql(first, ASKED, { id })).match).turn < 6;) {
    await server.graphql(match.awaiting === 'FIRST' ? first : second, PASS, { id, version: match.version });
  }
  await server.graphql(first, 'mutation ($id: ID!) { concede(matchId: $id) { id } }', { id });
  await press(page, 'Review this match');
  await expect(page.getByRole('progressbar', { name: 'Review' })).toBeVisible();

  const other = await visit(second, path, PHONE);
  await expect(other.getByRole('region', { name: 'Review' })).toContainText(`${second.username} 100%`, {
    timeout: 60_000,
  });
  const panel = page.getByRole('region', { name: 'Review' });
  const costliest = panel.getByRole('listitem').first();
  await expect(costliest).toContainText(/Played: Upload nothing more\.Better: Upload /);
  await costliest.getByRole('button').click();
  const [turn] = /Turn \d+/.exec(await costliest.innerText())!;
  await expect(page.locator('.midline')).toContainText(turn);
  await review(page, 'match-review');
});

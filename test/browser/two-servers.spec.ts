import type { Page } from '@playwright/test';
import { startPostgres } from '../../scripts/support/postgres.js';
import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import { startServer } from './support/server.js';
import { DESKTOP, expect, test as base } from './support/test.js';

/** The admin console, open on each of two servers that share a PostgreSQL. */
const test = base.extend<{ consoles: [Page, Page] }>({
  async consoles({ visit }, use) {
    const postgres = await startPostgres();
    const servers = await Promise.all([1, 2].map(() => startServer({ DATABASE_URL: postgres.url })));
    const pages = await Promise.all(servers.map((server) => visit(server.admin, '/admin/formats', DESKTOP, server)));
    await use(pages as [Page, Page]);
    await Promise.all(servers.map((server) => server.stop()));
    await postgres.stop();
  },
});

test('two admins on two servers edit, clash and publish', async ({ consoles: [one, other] }) => {
  await test.step('both change a format, and the second merges', async () => {
    for (const page of [one, other]) await press(page, 'Edit Standard');
    await one.getByLabel('System Points').fill('0');
    await press(one, 'Save to the draft');
    await expect(one.getByLabel('System Points')).toHaveAccessibleDescription('Must be at least 1.');
    await one.getByLabel('System Points').fill('12');
    await press(one, 'Save to the draft');
    await expect(one.getByRole('dialog')).toHaveCount(0);

    await other.getByLabel('Limit a card').fill('Cryptominer');
    await expect(other.getByRole('button', { name: 'Cryptominer' })).toBeVisible();
    await other.getByLabel('Limit a card').press('Enter');
    await other.getByLabel('Copies of Cryptominer').fill('3');
    await press(other, 'Save to the draft');
    await expect(other.getByRole('alert')).toContainText('System Points: 10 → 12');
    await review(other, 'format-clash');
    await press(other, 'Save to the draft');
    await expect(other.getByRole('row', { name: /Standard 12 .*Cryptominer: 3/ })).toBeVisible();
  });

  await test.step('a card written on one server is edited on the other', async () => {
    await one.goto('/admin/cards/new');
    await one.getByLabel('Name', { exact: true }).fill('Courier');
    await one.getByLabel('Text', { exact: true }).fill('When uploaded: draw 1.');
    await one.getByLabel('Text', { exact: true }).press('Enter');
    await expect(one.getByLabel('Text', { exact: true })).toHaveValue('When uploaded: draw 1.\n');
    await press(one, 'Save to the draft');
    await expect(one).toHaveURL('/admin/cards/edit/courier');

    await other.goto('/admin/cards/edit/courier');
    await other.getByLabel('Flavour').fill('Signed for.');
    await press(other, 'Save to the draft');
    await expect(other.getByText('Saved.')).toBeVisible();
  });

  await test.step('a release made on one is in force on the other', async () => {
    await follow(one, 'Draft');
    await expect(one.getByText('Cryptominer: 3')).toBeVisible();
    await press(one, 'Publish release 2');
    await expect(one.getByText('Release 2 is published.')).toBeVisible();

    await follow(other, 'Audit log');
    await expect(other.getByText('Published release 2.')).toBeVisible();
    await other.goto('/cards');
    await other.getByRole('searchbox').fill('Courier');
    await expect(other.getByText('Signed for.')).toBeVisible();
  });
});

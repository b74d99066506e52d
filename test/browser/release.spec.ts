import { readFile } from 'node:fs/promises';
import { picture } from '../support/art.js';
import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import { expect, test } from './support/test.js';

test.afterEach(({ server }) => server.graphql(server.admin, 'mutation { discardDraft }'));

test('a card is kept unfinished with its art, and is finished later', async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin/cards/new');
  await page.getByLabel('Name', { exact: true }).fill('Lantern');
  await page.getByLabel('Text', { exact: true }).fill('Glows in the dark.');
  const upload = page.getByLabel('Upload a picture');
  await upload.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('No picture') });
  await expect(page.getByText('The file is not a whole PNG')).toBeVisible();
  await upload.setInputFiles({
    name: 'lantern.png',
    mimeType: 'image/png',
    buffer: await picture({ width: 900, height: 600 }),
  });
  const art = page.getByRole('figure', { name: 'Preview' }).locator('img');
  await expect(art).toHaveJSProperty('naturalWidth', 640);
  await press(page, 'Keep as unfinished');
  await expect(page.getByText('Kept as unfinished.')).toBeVisible();
  await review(page, 'unfinished-card');

  await follow(page, 'Cards');
  await expect(page.getByRole('region', { name: 'Unfinished' })).toContainText('Lantern');
  await review(page, 'unfinished-cards');
  await follow(page, 'Lantern');
  await page.getByLabel('Text', { exact: true }).fill('Cannot be blocked.');
  await press(page, 'Save to the draft');
  await expect(page).toHaveURL(/edit\/lantern$/);
  await expect(art).toHaveJSProperty('naturalWidth', 640);
  expect(await server.graphql(server.admin, '{ unfinishedCards { nodes { code } } }')).toEqual({
    unfinishedCards: { nodes: [] },
  });
});

test('a workbook is downloaded and read again, and rows that do not compile are kept as unfinished', async ({
  server,
  visit,
}) => {
  const page = await visit(server.admin, '/admin/sheets');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download XLSX')]);
  const sheet = page.getByLabel('Sheet', { exact: true });
  await sheet.setInputFiles({ name: 'Cards.XLSX', mimeType: '', buffer: await readFile(await download.path()) });
  await expect(page.getByText(/Preview: 0 new, 0 changed, \d{3} unchanged/)).toBeVisible();

  await sheet.setInputFiles({
    name: 'ideas.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('name,kind,memory,text\nAnt,Virus,1,\nBee,Virus,1,Buzzes\n'),
  });
  await page.getByLabel('Keep cards whose text does not compile').check();
  await expect(page.getByRole('row', { name: /Bee/ })).toContainText('Unfinished');
  await review(page, 'sheet-unfinished');
  await press(page, 'Import 2 cards');
  await expect(page.getByText('Imported: 1 new, 0 changed, 0 unchanged, 1 unfinished.')).toBeVisible();
  await follow(page, 'Cards');
  await press(page, 'Discard');
  await press(page, 'Discard');
  await expect(page.getByRole('region', { name: 'Unfinished' })).toHaveCount(0);
});

test('an admin publishes some changes, reverts a format, and drafts a return to the release before', async ({
  server,
  visit,
}) => {
  for (const name of ['Early', 'Later']) {
    await server.graphql(server.admin, 'mutation ($input: CardInput!) { draftCard(input: $input) { id } }', {
      input: { code: name.toLowerCase(), name, kind: 'VIRUS', memory: 1, text: '' },
    });
  }
  const page = await visit(server.admin, '/admin/formats');
  await press(page, 'New format');
  await page.getByLabel('Name', { exact: true }).fill('Modern');
  await page.getByLabel('Code').fill('modern');
  await page.getByLabel('Escalation').check();
  await review(page, 'format-sets');
  await press(page, 'Save to the draft');
  await expect(page.getByRole('row', { name: /Modern/ })).toContainText('Escalation');

  await follow(page, 'Draft');
  await page.getByLabel('Publish only some').check();
  await page.getByLabel('Publish Early').check();
  await expect(page.getByText('You have chosen 1 of 3 changes.')).toBeVisible();
  await review(page, 'partial-release');
  await page.getByRole('button', { name: /^Publish release/ }).click();
  await expect(page.getByRole('heading', { name: /^2 changes since/ })).toBeVisible();

  await page.getByRole('listitem').filter({ hasText: 'Modern' }).getByRole('button', { name: 'Revert' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revert' }).click();
  await expect(page.getByRole('heading', { name: /^1 change since/ })).toBeVisible();

  await page.getByRole('button', { name: 'Draft a return' }).first().click();
  await expect(page.getByRole('dialog')).toContainText('You lose the 1 change');
  await page.getByRole('dialog').getByRole('button', { name: 'Draft a return' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Early' })).toContainText('Retired');
  await expect(page.getByRole('link', { name: 'Later' })).toHaveCount(0);
});

import { readFile } from 'node:fs/promises';
import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import { Player, startMatch } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';

test.afterEach(({ server }) => server.graphql(server.admin, 'mutation { discardDraft }'));

test('an admin writes and publishes a card, which a Host puts in a deck and uploads', async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin');
  await expect(page.getByRole('link', { name: /^Adware/ })).toBeVisible();
  await review(page, 'admin-cards');
  await follow(page, 'New card');
  await page.getByLabel('Name', { exact: true }).fill('Moat <b>2</b>');
  await expect(page.getByLabel('Code')).toHaveValue('moat-b-2-b');
  await page.getByLabel('Code').fill('moat');
  await page.getByLabel('Kind').selectOption('Anti-Virus');
  await page.getByLabel('Memory').selectOption('3');

  const text = page.getByLabel('Text', { exact: true });
  const completions = page.getByRole('listbox', { name: 'Completions', exact: true });
  await text.pressSequentially('when uplaoded: dea');
  await expect(page.locator('mark')).toHaveText('uplaoded');
  await expect(page.getByText('did you mean uploaded?')).toBeVisible();
  await review(page, 'card-mistake');
  await press(page, 'Write uploaded');
  await text.press('End');
  await expect(completions.getByRole('option')).toHaveText([/^deal$/i]);
  await text.press('Enter');
  await expect(completions.getByRole('option')).toHaveCount(9);
  await text.press('ArrowDown');
  await review(page, 'card-completions');
  await text.press('Enter');
  await completions.getByRole('option', { name: 'Critical Damage' }).click();
  await expect(page.getByRole('figure')).toContainText('When uploaded: deal 2 Critical Damage.');
  await expect(page.locator('mark')).toHaveCount(0);
  await press(page, 'Save to the draft');
  await expect(page).toHaveURL('/admin/cards/edit/moat');

  await follow(page, 'Formats');
  await press(page, 'New format');
  await page.getByLabel('Name').fill('Moats');
  await page.getByLabel('Code').fill('moats');
  // The bot plays the same list, and must not win before its opponent has had a turn.
  await page.getByLabel('System Points').fill('30');
  await page.getByLabel('Deck size').fill('10');
  await page.getByLabel('Copies of a card').fill('10');
  await page.getByLabel('Limit a card').fill('worm');
  await press(page, 'Worm');
  await review(page, 'format');
  await press(page, 'Save to the draft');
  await expect(page.getByRole('row', { name: /Moats/ })).toContainText('Worm: banned');
  await review(page, 'formats');

  await follow(page, 'Draft');
  await expect(page.getByRole('region', { name: /^2 changes/ })).toContainText('Moat <b>2</b>');
  await page.getByLabel('Notes for players').fill('Dig in.');
  await review(page, 'draft');
  await page.getByRole('button', { name: /^Publish release/ }).click();
  await expect(page.getByRole('region', { name: 'Releases' })).toContainText('Dig in.');

  const host = await server.register('digger');
  const player = new Player(await visit(host, '/decks/new'), host);
  await player.page.getByLabel('Name', { exact: true }).fill('Deep');
  await player.page.getByLabel('Format').selectOption('Moats');
  await player.page.getByLabel('Search').fill('moat');
  await expect(player.page.getByRole('button', { name: 'Add Worm' })).toHaveCount(0);
  for (let copy = 0; copy < 10; copy++) await press(player.page, 'Add Moat <b>2</b>');
  await expect(player.page.getByText('This deck is legal.')).toBeVisible();
  await press(player.page, 'Save');
  await expect(player.page.getByText('Saved', { exact: true })).toBeVisible();

  await follow(player.page, 'Play');
  const challenge = player.page.getByRole('region', { name: 'New challenge' });
  await challenge.getByLabel('Opponent').selectOption('The bot');
  await challenge.getByLabel('Deck').selectOption('Deep (moats)');
  await press(player.page, 'Challenge');
  await player.isAsked('You may upload');
  await player.upload('Moat <b>2</b>');
  await expect(player.zone(player)).toContainText('Moat <b>2</b>');
  await expect(player.page.getByRole('log')).toContainText(/bot takes 2 Critical Damage/);
});

test("a colleague's change to a card is explained, and both changes are kept", async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin/cards/edit/worm');
  await page.getByLabel('Flavour').fill('It turns.');
  await server.graphql(
    server.admin,
    'mutation { draftCard(input: { code: "worm", name: "Worm", kind: VIRUS, memory: 4, text: "" }) { id } }',
  );
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('Memory: 1 → 4');

  await page.getByLabel('Name', { exact: true }).fill('trojan');
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('could not tell "trojan" from the card "Trojan"');
  await page.getByLabel('Name', { exact: true }).fill('Worm');
  await page.getByLabel('Retired').check();
  await press(page, 'Save to the draft');
  await follow(page, 'Review the draft');
  const { cardInDraft } = await server.graphql(
    server.admin,
    '{ cardInDraft(code: "worm") { memory flavour retired } }',
  );
  expect(cardInDraft).toEqual({ memory: 4, flavour: 'It turns.', retired: true });

  await expect(page.getByRole('region', { name: 'Publish' })).toContainText('Worm has been retired');
  await review(page, 'draft-blocked');
  await press(page, 'Revert');
  await press(page, 'Revert');
  await expect(page.getByText('The draft is the same as release')).toBeVisible();
});

test('a new card cannot take the code of another', async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin/cards/new');
  await page.getByLabel('Name', { exact: true }).fill('Wyrm');
  await page.getByLabel('Code').fill('WORM');
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('Worm already has the code worm');
});

test('a sheet shows its mistakes by row and column, and is previewed before it is imported', async ({
  server,
  visit,
}) => {
  const page = await visit(server.admin, '/admin/sheets');
  const choose = (...rows: string[]) =>
    page.getByLabel('Sheet', { exact: true }).setInputFiles({
      name: 'cards.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(['code;name;kind;memory', ...rows].join('\n')),
    });
  const changedCards = async () =>
    (await server.graphql(server.admin, '{ draft { changedCards } }')).draft.changedCards;

  await choose('worm;Worm;Virus;2', 'cafe;Café;Virus;12');
  await expect(page.getByRole('cell')).toHaveText(['3', 'Memory', /from 1 to 9/]);
  await review(page, 'sheet-mistakes');
  await choose('worm;Worm;Virus;2', 'cafe;Café;Virus;1');
  await expect(page.getByText('Preview: 1 new, 1 changed, 0 unchanged.')).toBeVisible();
  await review(page, 'sheet-preview');
  expect(await changedCards()).toBe(0);
  await press(page, 'Import 2 cards');
  await expect(page.getByText('Imported: 1 new')).toBeVisible();

  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
  expect(await readFile(await file.path(), 'utf8')).toContain('cafe,Café,Virus,1');

  await follow(page, 'Review the draft');
  await press(page, 'Discard the draft');
  await press(page, 'Discard the draft');
  await expect(page.getByText('The draft is the same as release')).toBeVisible();
  expect(await changedCards()).toBe(0);
});

test('a card gets tags, a rarity and an artist, and its text is mended with a tap', async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin/cards/new', PHONE);
  const text = page.getByLabel('Text', { exact: true });
  const completions = page.getByRole('listbox', { name: 'Completions', exact: true });
  await page.getByLabel('Name', { exact: true }).fill('Herder');
  await page.getByLabel('Rarity').fill('Very Rare');
  await page.getByLabel('Artist').fill('Zoë <i>Quill</i>');

  await text.fill('When uploaded: ');
  await expect(page.getByText(/^\d\d words fit here/)).toBeVisible();
  await expect(completions).toHaveAttribute('aria-busy', 'false');
  await expect(completions.getByRole('option').last()).not.toBeInViewport();
  await text.press('ArrowUp');
  await expect(completions.getByRole('option').last()).toBeInViewport();
  await review(page, 'many-completions');

  await text.fill('Imps you upload cost 1 less Memory.');
  await expect(page.getByRole('button', { name: /^Write / })).toHaveCount(2);
  await page.getByRole('button', { name: /^Write When/ }).scrollIntoViewIfNeeded();
  await review(page, 'rewordings');
  await page.getByRole('button', { name: /^Write Every friendly/ }).dblclick();
  await expect(text).toHaveValue('Every friendly Virus tagged Imp has -1 Memory.');
  await expect(page.getByText('No card has the tag Imp yet.')).toBeVisible();

  await page.getByLabel('Tags').fill('Imp, imp');
  await expect(page.getByText('No card has the tag Imp yet.')).toHaveCount(0);
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('"imp" twice');
  await page.getByLabel('Tags').fill('Imp Net');
  await press(page, 'Save to the draft');
  await expect(page).toHaveURL('/admin/cards/edit/herder');
  await expect(page.getByRole('figure')).toContainText(/Imp · Net.*Very Rare Art by Zoë <i>Quill<\/i>/);

  await page.getByLabel('Find a phrase').fill('counter');
  await expect(page.getByRole('term').filter({ hasText: /^put N counter/i })).toBeVisible();
  await review(page, 'vocabulary');
});

test('a keyword is defined, used and redefined, but not removed while in use', async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin/keywords');
  const meaning = page.getByLabel('Meaning');
  await press(page, 'New keyword');
  await page.getByLabel('Name').fill('Drain');
  await meaning.fill('When uploaded, darw N cards');
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('darw');
  await meaning.fill('When uploaded, draw N cards');
  await page.context().setOffline(true);
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await page.context().setOffline(false);
  await press(page, 'Save to the draft');
  await expect(page.getByRole('list', { name: 'Keywords' })).toContainText('When uploaded: draw N.');

  await press(page, 'New keyword');
  await page.getByLabel('Name').fill('drains');
  await meaning.fill('Cannot attack');
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('There is already a keyword Drain.');
  await press(page, 'Cancel');

  await page.goto('/admin/cards/edit/worm');
  await page.getByLabel('Text', { exact: true }).fill('drain 2');
  await expect(page.getByText('Printed as: Drain 2.')).toBeVisible();
  await expect(page.getByRole('figure').locator('i')).toHaveText('(When uploaded: draw 2.)');
  await press(page, 'Save to the draft');
  await expect(page.getByText('Saved.')).toBeVisible();

  await follow(page, 'Keywords');
  await press(page, 'Remove');
  await press(page, 'Remove');
  await expect(page.getByRole('alert')).toContainText('Drain is in the text of Worm.');
  await press(page, 'Go back');
  await press(page, 'Edit Drain');
  await meaning.fill('When uploaded: deal N Critical Damage.');
  await server.graphql(
    server.admin,
    'mutation { draftKeyword(input: { name: "Drain", text: "When Buffered: draw N." }) { name } }',
  );
  await press(page, 'Save to the draft');
  await expect(page.getByRole('alert')).toContainText('this keyword was changed elsewhere');
  await expect(page.getByRole('alert')).toContainText('→ When Buffered: draw N.');
  await review(page, 'keywords');
  await press(page, 'Save to the draft');
  await expect(page.getByText('Drain is saved to the draft.')).toBeVisible();

  await follow(page, 'Draft');
  await expect(page.getByRole('region', { name: /^2 changes/ })).toContainText(
    /Keyword Drain.*Drain 2\. \(When uploaded: deal 2 Critical Damage\.\)/,
  );
  await review(page, 'draft-keyword');
});

test('a sheet without codes replaces a card of the same name only when asked to', async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin/sheets');
  const rows = ['Name,Type,Memory,Tribe,Set,Text', 'Worm,Virus,1,Bug,Autumn,', 'Spray,Input,2,,,Destroy all Moths.'];
  await page
    .getByLabel('Sheet', { exact: true })
    .setInputFiles({ name: 'cards.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await expect(page.getByRole('cell')).toHaveText(['2', 'Name', /The card "Worm" \(worm\) has this name/]);
  await review(page, 'sheet-namesake');

  await page.getByLabel('Replace cards by name').check();
  await expect(page.getByRole('row', { name: /Worm/ })).toContainText('Set: (none) → Autumn');
  await expect(page.getByRole('row', { name: /Spray/ })).toContainText('No card has the tag Moth yet.');
  await page.getByRole('button', { name: 'Import 2 cards' }).scrollIntoViewIfNeeded();
  await review(page, 'sheet-warnings');
  await press(page, 'Import 2 cards');
  await follow(page, 'Review the draft');
  await expect(page.getByText('Tags: (none) → Bug')).toBeVisible();
  await expect(page.getByText('No card has the tag Moth yet.')).toBeVisible();
});

test('a starter deck is changed in the draft, and nothing unread is published', async ({ server, visit }) => {
  const page = await visit(server.admin, '/admin/starter-decks');
  await expect(page.getByRole('link', { name: 'Swarm' })).toBeVisible();
  await review(page, 'starter-decks');
  await follow(page, 'Swarm');
  await page.getByLabel('Name', { exact: true }).fill('Horde');
  await review(page, 'starter-deck');
  await press(page, 'Save to the draft');
  await expect(page.getByRole('link', { name: 'Horde' })).toBeVisible();
  await follow(page, 'Draft');
  await expect(page.getByText('Name: Swarm → Horde')).toBeVisible();

  await server.graphql(
    server.admin,
    'mutation { draftCard(input: { code: "late", name: "Latecomer", kind: VIRUS, memory: 1, text: "" }) { id } }',
  );
  await page.getByRole('button', { name: /^Publish release/ }).click();
  await expect(page.getByRole('alert')).toContainText('the draft has changed since you read it');
  await expect(page.getByRole('link', { name: 'Latecomer' })).toBeVisible();
});

test('an admin grants a role, aborts a match and suspends a Host, and the audit log tells of it', async ({
  server,
  visit,
}) => {
  const { id, first: editor } = await startMatch(server, ['editor-one', 'editor-two']);
  const other = await visit(editor, '/admin/accounts');
  await expect(other.getByText('These pages are for admins, editors and moderators.')).toBeVisible();

  const page = await visit(server.admin, '/admin/accounts');
  await expect(page.getByRole('listitem').first()).toBeVisible();
  await review(page, 'accounts');
  await page.getByLabel('Name').fill(editor.username);
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await press(page, 'Grant Editor');
  await press(page, 'Grant Editor');
  await expect(page.getByRole('button', { name: 'Revoke Editor' })).toHaveCount(1);
  await other.reload();
  await expect(other.getByRole('navigation', { name: 'Admin' }).getByRole('link')).toHaveText([
    'Cards',
    'Sheets',
    'Draft',
    'Play the draft',
    'Playtests',
    'Deck search',
    'Figures',
  ]);

  await press(page, 'Matches');
  await press(page, 'Abort');
  await review(page, 'abort');
  await press(page, 'Abort the match');
  await expect(page.getByText('None is running.')).toBeVisible();
  const { match } = await server.graphql(editor, 'query ($id: ID!) { match(id: $id) { result { reason } } }', { id });
  expect(match.result.reason).toBe('ABORTED');
  await press(page, 'Close');

  await press(page, 'Suspend');
  await page.getByLabel('Reason').fill('Testing <i>the</i> form');
  await press(page, 'Suspend');
  await press(page, 'Lift suspension');
  await expect(page.getByRole('button', { name: 'Suspend' })).toBeVisible();

  await follow(page, 'Audit log');
  await expect(page.getByText('Testing <i>the</i> form')).toBeVisible();
  await review(page, 'audit-log');
  await press(page, 'Role granted');
  await expect(page.getByText('Testing <i>the</i> form')).toHaveCount(0);
});

test('a list starts from its first page whenever its filter changes, even back again', async ({ server, visit }) => {
  for (let number = 0; number < 26; number++) await server.register(`crowd${number}`);
  const page = await visit(server.admin, '/admin/accounts');
  await press(page, 'Next');
  await expect(page.getByText('Page 2')).toBeVisible();

  await page.getByRole('combobox', { name: 'Show' }).selectOption('Admins');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Everyone');
  await expect(page.getByText('Page 1')).toBeVisible();
});

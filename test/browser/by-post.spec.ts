import { PushService } from '../notifications/push-service.js';
import { press } from './support/controls.js';
import { review } from './support/review.js';
import { Player, startMatch } from './support/table.js';
import { expect, test } from './support/test.js';
import { startWrittenMatch, type WrittenCard } from './support/written-match.js';

const SMALL_PHONE = { width: 390, height: 750 };

test('a crowded table fits a phone, and its prompt leaves the log clear on a desktop', async ({ server, visit }) => {
  const cards: WrittenCard[] = [
    ['Gatekeeper', 'ANTI_VIRUS', 5, 'When this is uploaded: Draw 2 cards.', 5],
    ['Cryptolocker', 'VIRUS', 1, 'When this deals Critical Damage: Restore 1 System Point.', 8],
    ['Overvoltage', 'INPUT', 1, 'Deal 1 Critical Damage.', 4],
  ];
  const match = await startWrittenMatch(server, 'crowd', cards, 'Gatekeeper');
  for (const turn of [1, 2, 3, 4, 5, 6]) {
    await match.passUntil(turn, 'UPLOAD');
    await match.uploadAllThatFit();
  }
  await match.passUntil(6, 'ATTACK');
  const attacker = new Player(await visit(match.second, match.path, SMALL_PHONE), match.second);
  await attacker.button('Pick all attackers').click();
  await review(attacker.page, 'crowded-attack');
  await attacker.send('Attack');

  const blocker = new Player(await visit(match.first, match.path, SMALL_PHONE), match.first);
  const { page } = blocker;
  await blocker.isAsked('block');
  const needed = await page.locator('.vitals, .dock, .board > .zone [data-involved=true] .piece').all();
  expect(needed.length).toBeGreaterThan(4);
  for (const each of needed) await expect(each).toBeInViewport({ ratio: 0.95 });
  const cutNames = await page
    .locator('.zone .card-name')
    .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
  expect(cutNames).toBe(0);
  await review(page, 'crowded-block');
  await blocker.button('Look at Gatekeeper').first().click();
  await expect(blocker.dialog).toContainText('draw 2');
  await blocker.button('Close').click();

  await blocker.button('Play back').click();
  await expect(page.getByRole('log')).toContainText('Step 1 of');
  await expect(page.getByRole('log')).toContainText('Step 2 of');
  await review(page, 'playback');
  await blocker.button('First step').click();
  await expect(page.getByRole('log')).not.toContainText('attacks with');
  await blocker.button('Last step').click();
  await expect(page.getByRole('log')).toContainText('attacks with');
  await blocker.button('Back to the match').click();

  await page.setViewportSize({ width: 1280, height: 640 });
  const [log, dock] = [(await page.locator('.log').boundingBox())!, (await blocker.prompt.boundingBox())!];
  expect(log.y + log.height).toBeLessThanOrEqual(dock.y);
});

test('a Host takes back a slip, leaves reactions and a note, and goes on to the next match', async ({
  server,
  visit,
}) => {
  const { id, path, first, second } = await startMatch(server, ['post_a', 'post_b']);
  const player = new Player(await visit(first, '/', SMALL_PHONE), first);
  const { page } = player;
  await expect(page).toHaveTitle('(1) Inbox · System');
  await expect(page.getByRole('region', { name: 'Your move' })).toContainText(/Upload · Turn 1 · 10–10\sSP · Walls/);
  await press(page, 'Play the bot');
  const lesson = page.getByRole('complementary', { name: 'How to play' });
  await expect(lesson).toContainText('System Points');
  await press(page, 'Got it');
  await expect(lesson).toContainText('Memory');
  await review(page, 'lesson');
  const botMatch = page.url();

  await page.goto(path);
  const waiting = await visit(second, '/');
  await expect(waiting).toHaveTitle('Inbox · System');
  await player.zone('Hand').locator('.piece').first().click();
  await player.send('Upload');
  await review(page, 'take-back');
  await player.button('Take back').dblclick();
  await expect(player.zone(player)).toContainText('Empty Desktop');
  await expect(player.button('Take back')).toHaveCount(0);

  await press(page, 'Pass');
  await expect(player.dialog).toContainText('You could still upload');
  await press(page, 'Go back');
  await player.isAsked('upload');
  await player.send('Pass');
  await expect(waiting).toHaveTitle('(1) Inbox · System');
  await expect(waiting.getByRole('region', { name: 'Your move' })).toContainText(first.username);
  await review(waiting, 'live-inbox');

  await review(page, 'handed-over');
  await press(page, 'While I’m away');
  const letResolve = page.getByLabel('Let their Inputs resolve');
  await letResolve.click();
  await expect(letResolve).toBeChecked();
  await review(page, 'while-away');
  await page.reload();
  await press(page, 'While I’m away ✓');
  await expect(letResolve).toBeChecked();
  await press(page, 'Close');

  await press(page, 'My deck');
  await expect(player.dialog).toContainText(/Honeypot.*\d\sof\s3/);
  await review(page, 'own-deck');
  await press(page, 'Close');
  await press(page, 'Give time');
  await press(page, 'Give it');
  await expect(page.getByRole('region', { name: second.username, exact: true })).toContainText('1d given');

  const otherDevice = await visit(first, path);
  for (const [device, text] of [
    [page, 'Only walls'],
    [otherDevice, 'Plays slowly'],
  ] as const) {
    await press(device, 'My note');
    await device.getByLabel('Only you can read it').fill(text);
  }
  await press(page, 'Save note');
  await expect(player.button('My note ✓')).toBeVisible();
  await press(otherDevice, 'Save note');
  await expect(otherDevice.getByRole('alert')).toContainText('Only walls');

  await server.graphql(second, 'mutation ($id: ID!) { concede(matchId: $id) { id } }', { id });
  await expect(otherDevice.locator('.verdict')).toContainText('You won');
  await expect(otherDevice.getByLabel('Only you can read it')).toHaveValue('Plays slowly');

  await page.getByRole('link', { name: 'Next match' }).click();
  await expect(page).toHaveURL(botMatch);
});

test('a Host is found by name, and challenged with any clock and a weekend pause', async ({ server, visit }) => {
  const { first, second } = await startMatch(server, ['seek_one', 'seek_two']);
  const page = await visit(first, '/play');
  await page.getByLabel('Part of a name').fill(second.username.slice(3));
  await page.getByRole('region', { name: 'Find a Host' }).getByRole('link', { name: second.username }).click();
  await expect(page.getByRole('region', { name: 'Head to head' })).toContainText('won 0, lost 0');
  await review(page, 'head-to-head');

  await page.getByRole('link', { name: 'Challenge', exact: true }).click();
  const form = page.getByRole('region', { name: 'New challenge' });
  await form.locator('[name=clock]').selectOption('Another clock…');
  await form.locator('[name=initial]').fill('36');
  await form.getByLabel('Pause at weekends').check();
  await press(page, 'Challenge');
  await expect(form.getByRole('alert')).toHaveText('No part of a clock can be over 28 days.');
  await review(page, 'any-clock');
  await form.getByLabel('Unit of “Start with”').selectOption('hours');
  await press(page, 'Challenge');
  await expect(page.getByRole('main')).toContainText(/1d 12h \+ 1d, up to 5d.*weekends off/);

  await page.goto('/settings/play');
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await page.getByLabel('Start my vacation rather').check();
  await press(page, 'Save clock settings');
  await expect(page.getByRole('region', { name: 'Clocks' })).toContainText('Saved.');
  expect((await server.graphql(first, '{ me { clockSettings { timeZone autoVacation } } }')).me.clockSettings).toEqual({
    timeZone: 'Asia/Tokyo',
    autoVacation: true,
  });
});

test('the site can be installed, subscribes to pushes, and shows one', async ({ server, visit }) => {
  const user = await server.register('pushed');
  const page = await visit(user, '/settings');
  const context = page.context();
  const devTools = await context.newCDPSession(page);
  expect((await devTools.send('Page.getAppManifest')).errors).toEqual([]);
  expect((await page.request.get('/icon-512.png')).headers()['content-type']).toBe('image/png');

  // A browser under test has no push service of its own.
  const service = new PushService();
  const { endpoint, ...keys } = await service.subscribe('');
  service.close();
  await context.grantPermissions(['notifications']);
  await page.evaluate(
    (subscription) => void (PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as never),
    { endpoint: endpoint.replace(/http:.*\d/, 'https://push.invalid'), keys },
  );
  const registered = new Promise<string>((resolve) =>
    devTools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [made] }) => made && resolve(made.registrationId),
    ),
  );
  await devTools.send('ServiceWorker.enable');
  await press(page, 'Notify me');
  await expect(page.getByRole('group', { name: 'Notify this device when' })).toBeVisible();
  await review(page, 'push');

  const data = JSON.stringify({ title: 'Your move', body: '', url: `${server.url}/matches/1`, inboxCount: 1 });
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: server.url,
    registrationId: await registered,
    data,
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map((each) => [each.title, each.data]),
    );
  await expect.poll(shown).toEqual([['Your move', '/matches/1']]);
  await press(page, 'Stop notifications');
  await expect(page.getByRole('button', { name: 'Notify me' })).toBeVisible();
});

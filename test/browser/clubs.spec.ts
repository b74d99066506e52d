import type { Page } from '@playwright/test';
import { answering, loseNextAnswer } from './support/connection.js';
import { follow, press } from './support/controls.js';
import { review } from './support/review.js';
import { startMatch } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const messages = (within: Pick<Page, 'locator'>) => within.locator('.message .written');

test('a club is founded, joined by its link, told of things, and runs a tournament', async ({ server, visit }) => {
  const boss = await visit(await server.register('club_boss'), '/');
  await follow(boss, 'Clubs');
  await press(boss, 'Found a club');
  await boss.getByRole('textbox', { name: 'Name' }).fill('Night <Shift>');
  await boss.getByLabel('Description').fill('We play after dark.\nAll are welcome.');
  await loseNextAnswer(boss, 'CreateClub');
  await press(boss, 'Found it');
  await expect(boss.getByRole('alert')).toContainText('cannot be reached');
  await press(boss, 'Found it');
  await expect(boss.getByRole('heading', { name: 'Night <Shift>' })).toBeVisible();
  await boss.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(boss, 'Copy join link');
  const link = await boss.evaluate(() => navigator.clipboard.readText());

  const user = await server.register('club_member');
  const member = await visit(user, boss.url(), PHONE);
  await expect(member.getByRole('main')).toContainText('Joining takes the club’s link');
  await member.goto(link);
  await expect(member.getByRole('button', { name: 'Join the club' })).toBeVisible({ timeout: 5000 });
  await review(member, 'club-invitation');
  await member.getByRole('button', { name: 'Join the club' }).dblclick();
  await expect(panel(member, 'Members')).toContainText('club_member');
  await follow(member, 'Inbox');

  await boss.getByLabel('To all members').fill('League on Friday');
  await press(boss, 'Announce');
  await expect(panel(member, 'Unread messages')).toContainText('1 new');
  await review(member, 'inbox-unread');
  const secondDevice = await visit(user, '/');
  await expect(secondDevice.locator('.unread-mark')).toBeVisible();
  await member.getByRole('link', { name: /Night <Shift>/ }).click();
  await expect(panel(member, 'Announcements')).toContainText(/New.*League on Friday/);
  await expect(secondDevice.locator('.unread-mark')).toHaveCount(0);

  await member.getByLabel('Your message').fill('<img src=x onerror=alert(1)> count me in');
  await press(member, 'Send');
  await expect(messages(panel(boss, 'Chat'))).toHaveText(['<img src=x onerror=alert(1)> count me in']);
  await review(member, 'club-member');

  await press(boss, 'Run a tournament');
  await boss.getByRole('textbox', { name: 'Name' }).fill('Friday League');
  await press(boss, 'Create');
  await expect(boss.getByRole('main')).toContainText('for the members of Night <Shift>');
  await member.reload();
  await member.getByRole('link', { name: /Friday League/ }).click();
  await press(member, 'Join');
  await member.getByLabel('Your message').fill('Ready');
  await member.getByLabel('Your message').press('Enter');
  await expect(messages(boss)).toHaveText(['Ready']);

  await follow(boss, 'Night <Shift>');
  await press(boss, 'Edit');
  await boss.getByLabel('Open to all').check();
  await press(boss, 'Save');
  await press(boss, 'Add a webhook');
  await boss.getByLabel('Address').fill('https://hooks.system.test/results');
  await press(boss, 'Save the webhook');
  await expect(panel(boss, 'Webhooks')).toContainText('A pairing is decided');
  await review(boss, 'club-organiser');
  await press(boss, 'Leave');
  await press(boss, 'Leave');
  await expect(boss.getByRole('alert')).toContainText('without an organiser');
  await press(boss, 'Go back');
  await press(boss, 'Remove');
  await press(boss, 'Remove');
  await expect(panel(boss, 'Members')).not.toContainText('club_member');
  await follow(member, 'Night <Shift>');
  await expect(member.getByRole('main')).toContainText('You have been removed');

  await follow(boss, 'Clubs');
  await expect(panel(boss, 'Yours').getByRole('link')).toHaveCount(1);
  await review(boss, 'clubs');
});

test('opponents chat through a lost answer and the end of the match, apart from a spectator', async ({
  server,
  visit,
}) => {
  const { id, path, first, second } = await startMatch(server, ['chat_a', 'chat_b'], { public: true });
  const [one, two] = [await visit(first, path, PHONE), await visit(second, path)];
  const fan = await visit(await server.register('chat_fan'), path, PHONE);
  await press(fan, 'Spectators’ chat');
  await fan.getByLabel('Your message').fill('Upload the Honeypot');
  await press(fan, 'Send');
  await expect(messages(fan)).toHaveText(['Upload the Honeypot']);

  await press(one, 'Chat');
  await one.getByLabel('Your message').fill('Good luck');
  await loseNextAnswer(one, 'SendToRoom');
  await press(one, 'Send');
  await expect(one.getByRole('alert')).toContainText('cannot be reached');
  await one.getByRole('button', { name: 'Send' }).dblclick();
  await expect(one.getByLabel('Your message')).toHaveValue('');
  await expect(two.getByRole('button', { name: 'Spectators’ chat' })).toHaveCount(0);
  await review(two, 'match-unread');
  await press(two, 'Chat (new)');
  await expect(messages(two)).toHaveText(['Good luck']);

  await two.getByLabel('Your message').fill(`You too ${'x'.repeat(300)}`);
  await answering(two, false, () => press(two, 'Close'));
  await server.graphql(first, `mutation { concede(matchId: "${id}") { id } }`);
  await expect(two.locator('.verdict')).toBeAttached();
  await press(two, 'Send');
  await expect(messages(one)).toHaveText(['Good luck', /^You too/]);
  await review(one, 'match-chat');
  await expect(messages(fan)).toHaveCount(1);

  await press(one, `Options for a message from ${first.username}`);
  await press(one, 'Erase for everyone');
  await expect(messages(two)).toHaveCount(1);
  await press(two, 'Close');
  await press(two, 'Spectators’ chat');
  await expect(messages(two)).toHaveText(['Upload the Honeypot']);
});

test('a message is reported and its author muted, and a moderator works the queue from a phone', async ({
  server,
  visit,
}) => {
  const { id, path, first, second } = await startMatch(server, ['rude_a', 'rude_b']);
  const user = await server.register('rude_judge');
  const { me } = await server.graphql(user, '{ me { host { id } } }');
  await server.graphql(server.admin, `mutation { grantRole(hostId: "${me.host.id}", role: MODERATOR) { roles } }`);
  for (const text of ['Hello', 'You play like a toaster']) {
    await server.graphql(first, `mutation { sendMessage(input: { matchId: "${id}", text: "${text}" }) { id } }`);
  }

  const victim = await visit(second, `${path}#chat`, PHONE);
  await press(victim, `Options for a message from ${first.username}`);
  await review(victim, 'message-options');
  await press(victim, 'Report');
  await victim.getByLabel('What is wrong?').fill('An insult');
  await press(victim, 'Send the report');
  await expect(victim.getByText('The moderators have your report.')).toBeVisible();
  await press(victim, 'Close');
  await press(victim, `Options for a message from ${first.username}`);
  await press(victim, `Mute ${first.username}`);
  await expect(messages(victim)).toHaveCount(0);
  await victim.goto('/settings/play');
  await press(victim, 'Unmute');
  await expect(panel(victim, 'Muted Hosts')).toContainText('Nobody');

  const judge = await visit(user, '/', PHONE);
  await follow(judge, 'Admin');
  const report = judge.getByRole('article');
  await expect(report).toContainText(/toaster.*An insult/);
  await review(judge, 'reports');
  await press(judge, 'What came before');
  await expect(judge.getByRole('dialog')).toContainText('Hello');
  await press(judge, 'Close');
  await press(judge, 'Remove');
  await press(judge, 'Remove');
  await press(judge, 'Warn or mute');
  await judge.getByLabel('What to tell them').fill('Be civil.');
  await judge.getByLabel('Days to mute them').fill('2');
  await press(judge, 'Warn');
  await expect(report).toContainText(/Muted until.*no longer shown/);
  await press(judge, 'Close report');
  await press(judge, 'Close it');
  await expect(judge.getByRole('main')).toContainText('No report is open');

  const culprit = await visit(first, `${path}#chat`, PHONE);
  await expect(culprit.getByRole('dialog')).toContainText('A moderator has muted you');
  await press(culprit, 'Close');
  await review(culprit, 'warning');
  await press(culprit, 'I have read it');
  await expect(culprit.getByText('Be civil.')).toHaveCount(0);
});

test('a followed Host is challenged from the list, and quick concessions to them show to an admin', async ({
  server,
  visit,
}) => {
  const [fan, star] = [await server.register('follow_fan'), await server.register('follow_star')];
  const page = await visit(fan, '/hosts/follow_star', PHONE);
  await press(page, 'Follow');
  await expect(page.getByRole('button', { name: 'Unfollow' })).toBeVisible();
  await review(page, 'host-followed');
  await follow(page, 'Play');
  await panel(page, 'Hosts you follow').getByRole('link', { name: 'Challenge' }).click();
  await expect(page.getByLabel('Their username')).toHaveValue('follow_star');
  await expect(page.getByLabel('Their username')).toBeInViewport();

  const [{ id: deckId }] = (await server.graphql(null, '{ starterDecks { id } }')).starterDecks;
  for (let count = 0; count < 3; count++) {
    const { made } = await server.graphql(
      fan,
      `mutation { made: createChallenge(input: { deckId: "${deckId}", rated: true }) { id } }`,
    );
    const { match } = await server.graphql(
      star,
      `mutation { match: acceptChallenge(input: { challengeId: "${made.id}", deckId: "${deckId}" }) { id } }`,
    );
    await server.graphql(fan, `mutation { concede(matchId: "${match.id}") { id } }`);
  }
  await expect
    .poll(async () => (await server.graphql(server.admin, '{ abuseSigns { kind } }')).abuseSigns)
    .not.toEqual([]);
  const admin = await visit(server.admin, '/admin/abuse-signs');
  await expect(admin.getByRole('main')).toContainText('follow_fan keeps losing quickly to follow_star');
  await review(admin, 'abuse-signs');
  await follow(admin, 'Account of follow_fan');
  await expect(admin.getByRole('button', { name: 'Warn or mute' })).toHaveCount(1);
  await review(admin, 'accounts');
});

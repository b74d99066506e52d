import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { review } from './support/review.js';
import { PASSWORD, startServer } from './support/server.js';
import { expect, test as base } from './support/test.js';

const smtp = new MailServer();

/** The shared server sends no mail and calls no webhook on loopback, so these tests have one that does. */
const test = base.extend<object, { mailingUrl: string }>({
  mailingUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer({ ...(await smtp.open()), WEBHOOK_ALLOW_PRIVATE: 'true' });
      await use(server.url);
      await Promise.all([server.stop(), smtp.close()]);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ mailingUrl }, use) => use(mailingUrl),
});

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

async function signUp(page: Page, username: string) {
  await page.goto('/');
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign up');
  await page.getByRole('link', { name: 'Settings' }).click();
}

test('the links in mail verify an address, unsubscribe it and reset a password', async ({ page, request }) => {
  const address = 'ada@mail.test';
  const followMail = async (to: string) => page.goto(`/${to}#${tokenIn(await smtp.collect(address), to)}`);

  await signUp(page, 'ada');
  await press(page, 'Add an address');
  await page.getByLabel('New address').fill(address);
  await page.getByLabel('Your password').fill(PASSWORD);
  await press(page, 'Save the address');
  await expect(page.getByText('Not verified')).toBeVisible();
  await review(page, 'settings-mail');
  await followMail('verify-mail');
  await press(page, 'Verify');
  await page.getByRole('link', { name: 'Choose your notices' }).click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(11);

  const { token } = await (
    await request.post('/api/v1/sessions', { data: { username: 'admin', password: PASSWORD } })
  ).json();
  const [deck] = await (await request.get('/api/v1/starter-decks')).json();
  await request.post('/api/v1/challenges', {
    headers: { authorization: `Bearer ${token}` },
    data: { deckId: deck.id, opponent: 'ada' },
    failOnStatusCode: true,
  });
  await followMail('unsubscribe');
  await press(page, 'Unsubscribe');
  await page.getByRole('link', { name: 'Choose your notices' }).click();
  await expect(
    page.getByRole('group', { name: 'Send mail when' }).getByRole('checkbox', { checked: false }),
  ).toHaveCount(11);

  await page.goto('/reset-password');
  await page.getByLabel('Username or mail address').fill('ada');
  await press(page, 'Send a link');
  await followMail('reset-password');
  await page.getByLabel('New password').fill('another password');
  await review(page, 'reset-password');
  await press(page, 'Set password');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Username').fill('ada');
  await page.getByLabel('Password').fill('another password');
  await press(page, 'Sign in');
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
});

test('a webhook is made, tested, switched off and on, and deleted', async ({ page }) => {
  const statuses = [500, 204];
  const receiver = createServer((_request, response) => response.writeHead(statuses.shift()!).end()).unref();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');

  await signUp(page, 'grace');
  await press(page, 'Add a webhook');
  await page.getByLabel('Address').fill(`http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hook`);
  await page.getByLabel('Format').selectOption('Discord');
  await press(page, 'Save the webhook');
  await expect(page.getByText(/^whsec_/)).toBeVisible();
  await press(page, 'Test');
  await expect(page.getByText('Test call: The receiver refused it (500).')).toBeVisible();
  await review(page, 'settings-webhooks');
  await press(page, 'Test');
  await expect(page.getByText('Test call: Delivered.')).toBeVisible();
  receiver.close();

  await press(page, 'Deliveries');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Delivered/, /refused/]);
  await review(page, 'deliveries');
  await press(page, 'Close');
  await press(page, 'Switch off');
  await press(page, 'Switch back on');
  await expect(page.getByText('On', { exact: true })).toBeVisible();
  await press(page, 'Delete');
  await press(page, 'Delete');
  await expect(page.getByText('/hook')).toHaveCount(0);
});

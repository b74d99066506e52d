import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { startServer, type Server, type User } from './server.js';

export { expect };

export const DESKTOP = { width: 1360, height: 900 };
export const PHONE = { width: 390, height: 780 };

/** Opens a path in a browser of its own, as a user or a visitor. */
type Visit = (user: User | null, path: string, viewport?: typeof DESKTOP, at?: Server) => Promise<Page>;

/** All tests share one server. Any uncaught error or breach of the Content-Security-Policy fails the test. */
export const test = base.extend<{ visit: Visit }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async visit({ browser, server }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];

    await use(async (user, path, viewport = DESKTOP, { url } = server) => {
      const localStorage = user ? [{ name: 'system.token', value: user.token }] : [];
      const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
      const context = await browser.newContext({ baseURL: url, viewport, storageState });
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
          throw new Error(`${violatedDirective} blocked ${blockedURI}`);
        });
      });
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });

    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** Fails on what axe rates serious or critical, and on a page that scrolls sideways. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('.loading')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

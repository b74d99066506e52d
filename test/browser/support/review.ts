import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { DESKTOP, expectAccessible, PHONE } from './test.js';

/** Checks a page at both widths. With SCREENSHOTS set to a folder, it leaves a picture of each there. */
export async function review(page: Page, name: string) {
  const original = page.viewportSize()!;
  for (const [width, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    await page.setViewportSize(viewport);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`) });
    await expectAccessible(page);
  }
  await page.setViewportSize(original);
}

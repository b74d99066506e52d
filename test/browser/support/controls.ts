import type { Page } from '@playwright/test';

/** The last of that name, which is the one in a dialog if one is open. */
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
export const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).last().click();

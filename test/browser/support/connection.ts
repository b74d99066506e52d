import type { Page, Route } from '@playwright/test';

/** Hands the next request for one GraphQL operation to `handle`. */
export async function interceptNext(page: Page, operation: string, handle: (route: Route) => Promise<unknown>) {
  let taken = false;
  await page.route('**/graphql', (route) => {
    if (taken || route.request().postDataJSON()?.operationName !== operation) return route.fallback();
    taken = true;
    return handle(route);
  });
}

/** Holds the next such request until the function that it returns is called. */
export async function holdNext(page: Page, operation: string) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await interceptNext(page, operation, (route) => released.then(() => route.continue()));
  return release;
}

/** The server gets the next such request, but its answer never arrives. */
export function loseNextAnswer(page: Page, operation: string) {
  return interceptNext(page, operation, (route) => route.fetch().then(() => route.abort()));
}

/** Takes a way out of the page, and answers the question that it must ask. */
export async function answering(page: Page, leave: boolean, wayOut: () => Promise<unknown>) {
  const asked = page.waitForEvent('dialog').then((question) => (leave ? question.accept() : question.dismiss()));
  await Promise.all([asked, wayOut()]);
}

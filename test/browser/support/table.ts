import type { Page } from '@playwright/test';
import type { Server, User } from './server.js';
import { expect } from './test.js';

/** One Host's hands on the table. */
export class Player {
  constructor(
    readonly page: Page,
    readonly user: User,
  ) {}

  get prompt() {
    return this.page.getByRole('region', { name: 'Prompt' });
  }

  zone(owner: Player | 'Hand') {
    return this.page.getByRole('region', { name: owner === 'Hand' ? 'Your Hand' : `${owner.user.username}'s Desktop` });
  }

  /** The first such card that is lit and not yet picked. */
  card(owner: Player | 'Hand', name: string) {
    return this.zone(owner)
      .locator('[aria-pressed=false]')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .first();
  }

  /** The first such card, with the marks beneath it. */
  slot(owner: Player | 'Hand', name: string) {
    return this.zone(owner)
      .locator('.slot')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .first();
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async isAsked(words: string | RegExp) {
    await expect(this.prompt).toHaveAttribute('data-asked', 'true');
    await expect(this.prompt).toContainText(words);
  }

  /** Presses a button, and waits for the match to move on. */
  async send(name: string) {
    const version = await this.prompt.getAttribute('data-version');
    const asksFirst = await this.button(name).evaluate((button) => button.classList.contains('lesser'));
    await this.button(name).click();
    if (asksFirst) await this.button('Pass anyway').click();
    await expect(this.page.locator(`[data-version="${version}"]`)).toHaveCount(0);
  }

  async upload(name: string) {
    await this.card('Hand', name).click();
    await this.send('Upload');
  }
}

/** Any Hand of these can be uploaded. */
const ANTI_VIRUSES = 'honeypot captcha tripwire packet-filter hotfix sandbox tarpit scanner watchdog swap-file'.split(
  ' ',
);

const WALLS = { name: 'Walls', entries: ANTI_VIRUSES.map((code) => ({ code, count: 3 })) };

async function saveDeck(server: Server, user: User, input: object): Promise<string> {
  return (await server.graphql(user, 'mutation ($input: SaveDeckInput!) { saveDeck(input: $input) { id } }', { input }))
    .saveDeck.id;
}

/** Starts a match by the API, and gives its users in the order of their seats. */
export async function startMatch(server: Server, names: [string, string], terms = {}, deck: object = WALLS) {
  const [one, two] = [await server.register(names[0]), await server.register(names[1])];
  const { createChallenge } = await server.graphql(
    one,
    'mutation ($input: CreateChallengeInput!) { createChallenge(input: $input) { id } }',
    { input: { deckId: await saveDeck(server, one, deck), ...terms } },
  );
  const {
    acceptChallenge: { id, you },
  } = await server.graphql(
    two,
    'mutation ($input: AcceptChallengeInput!) { acceptChallenge(input: $input) { id you } }',
    { input: { challengeId: createChallenge.id, deckId: await saveDeck(server, two, deck) } },
  );
  const [first, second] = you === 'FIRST' ? [two, one] : [one, two];
  return { id, path: `/matches/${id}`, first, second };
}

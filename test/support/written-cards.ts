import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { Player } from './client.js';
import { startDuel } from './play.js';
import type { TestServer } from './server.js';

/** Cards that a test writes and publishes as an admin would, and a format whose decks can be ten copies of one. */

export const FORMAT = 'written';

/** Copies by card code. */
export type Copies = Record<string, number>;

const written =
  (kind: string) =>
  (name: string, memory: number, text = '', tags: string[] = []) => ({
    code: name.toLowerCase().replaceAll(' ', '-'),
    name,
    kind,
    memory,
    text,
    tags,
  });

export const virus = written('VIRUS');
export const antiVirus = written('ANTI_VIRUS');
export const input = written('INPUT');

const KINDS = { Virus: virus, 'Anti-Virus': antiVirus, Input: input };

/** The cards of test/sheets/every-mechanic.csv. */
export const EVERY_MECHANIC = Papa.parse<Record<string, string>>(
  readFileSync(new URL('../sheets/every-mechanic.csv', import.meta.url), 'utf8'),
  { header: true, skipEmptyLines: true },
).data.map(({ name, kind, memory, text, tags }) => KINDS[kind](name, Number(memory), text, tags ? [tags] : []));

const DRAFT_CARD = 'mutation ($input: CardInput!) { draftCard(input: $input) { code } }';

export async function publish(server: TestServer, cards: object[], format: object = {}) {
  const admin = await server.admin();
  for (const card of cards) await admin.graphql(DRAFT_CARD, { input: card });
  const terms = { code: FORMAT, name: 'Written', systemPoints: 10, deckSize: 10, copies: 10, ...format };
  await admin.post('/admin/formats', terms).expect(200);
  await admin.post('/admin/releases').expect(201);
}

export const entriesOf = (copies: Copies) => Object.entries(copies).map(([code, count]) => ({ code, count }));

export async function saveWrittenDeck(host: Player, copies: Copies): Promise<string> {
  const deck = { name: 'Written', format: FORMAT, entries: entriesOf(copies) };
  return (await host.post('/decks', deck).expect(201)).body.id;
}

interface Deal {
  first: Copies;
  second?: Copies;
  /** Those who are to sit FIRST and SECOND; new Hosts, unless given. */
  hosts?: Player[];
  /** Whether FIRST's opening Hand will do. */
  wanted?: (codes: string[]) => boolean;
}

/** A public match in which FIRST is asked to upload on turn 1. The server shuffles, so it may take several. */
export async function deal(server: TestServer, { first, second = first, hosts, wanted = () => true }: Deal) {
  hosts ??= [await server.signUp(), await server.signUp()];
  const deckIds = [await saveWrittenDeck(hosts[0], first), await saveWrittenDeck(hosts[1], second)];
  for (;;) {
    const duel = await startDuel(server, { hosts, deckIds, format: FORMAT, public: true });
    if (duel.first !== hosts[0]) continue;
    const match = await duel.playUntil(
      ({ prompt }) => prompt.kind === 'UPLOAD',
      () => ({ pass: true }),
    );
    const { hand } = match.sides[0];
    if (!wanted(hand.map(({ card }) => card.code))) continue;
    const held = (code: string): string[] => hand.filter(({ card }) => card.code === code).map(({ ref }) => ref);
    return { duel, held };
  }
}

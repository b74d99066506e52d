import type { Player } from '../support/client.js';
import { startDuel, type Duel } from '../support/play.js';
import type { TestServer } from '../support/server.js';

/** A ten-card format, in which a test can soon be dealt the cards that it needs. */

export const pass = { pass: true };
export const upload = (file) => ({ upload: { file } });
export const attack = (...viruses) => ({ attack: { viruses } });
export const activate = (input, ...pay) => ({ activate: { input, pay } });
export const step = (at, action) => ({ at, action });
export const asked = ({ prompt }) => `${prompt.seat} ${prompt.kind}`;

export async function setOrders(duel: Duel, host: Player, orders: object) {
  const { version } = await duel.seenBy(host);
  return (await host.patch(`/matches/${duel.id}/orders`, { version, orders }).expect(200)).body;
}

const ENTRIES = [
  { code: 'scanner', count: 4 },
  { code: 'worm', count: 3 },
  { code: 'patch-tuesday', count: 3 },
];

export async function publishSmallFormat(server: TestServer) {
  const admin = await server.admin();
  const input = { code: 'small', name: 'Small', systemPoints: 10, deckSize: 10, copies: 4 };
  await admin.graphql(`mutation ($input: FormatInput!) { draftFormat(input: $input) { code } }`, { input });
  await admin.graphql(`mutation { publishCatalogue { number } }`);
}

export function refsOf(zone, code) {
  return zone.filter(({ card }) => card.code === code).map(({ ref }) => ref);
}

export async function handOf(duel: Duel, host: Player) {
  const { sides, you } = await duel.seenBy(host);
  const { hand } = sides.find(({ seat }) => seat === you);
  return { scanners: refsOf(hand, 'scanner'), worms: refsOf(hand, 'worm'), patches: refsOf(hand, 'patch-tuesday') };
}

/** Turn 3, with FIRST asked after their draw. FIRST has two Scanners out and SECOND one; both hold a Worm and an Input. */
export async function matchAtTurn3(server: TestServer, terms: object = {}) {
  const hosts = [await server.signUp(), await server.signUp()];
  const saved = hosts.map((host) =>
    host.post('/decks', { name: 'Small', format: 'small', entries: ENTRIES }).expect(201),
  );
  const deckIds = (await Promise.all(saved)).map(({ body }) => body.id);

  for (;;) {
    const duel = await startDuel(server, { hosts, deckIds, format: 'small', ...terms });
    const [first, second] = [await handOf(duel, duel.first), await handOf(duel, duel.second)];
    const holdsAll = (hand) => Object.values<string[]>(hand).every((refs) => refs.length > 0);
    if (first.scanners.length < 2 || !holdsAll(first) || !holdsAll(second)) continue;

    const opening = [
      upload(first.scanners[0]),
      upload(first.scanners[1]),
      pass,
      pass,
      upload(second.scanners[0]),
      pass,
      pass,
    ];
    for (const action of opening) await duel.play(action);
    return { duel, first, second };
  }
}

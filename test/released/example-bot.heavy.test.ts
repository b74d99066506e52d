import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { FILES } from '../../scripts/recording/layout.js';
import type { Player } from '../support/client.js';
import { startDuel, type Duel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { antiVirus, EVERY_MECHANIC, FORMAT, publish, saveWrittenDeck, virus } from '../support/written-cards.js';
import { releases } from './releases.js';

const server = useServer();

/** Any few of these bring limits on attacks and blocks, Viruses that must attack, Commands and choices. */
const LIMITING = [
  antiVirus(
    'Turnstile',
    9,
    'Your opponent cannot attack with more than 2 Viruses. Cannot block more than 1 Virus. ' +
      'When uploaded: create 3 Viruses with Memory 1, then you may put 1 counter on this. ' +
      'Run: put 1 counter on a chosen Program.',
  ),
  virus('Zealot', 1, 'Must attack. When uploaded: pick a chosen File in your Directory.'),
];
const DECKS = [{ turnstile: 10, zealot: 4 }, Object.fromEntries(EVERY_MECHANIC.map(({ code }) => [code, 1]))];

beforeAll(() =>
  publish(server, [...LIMITING, ...EVERY_MECHANIC], { deckSize: EVERY_MECHANIC.length, systemPoints: 5 }),
);

const bots = [
  ...releases.map(([version, release]) => [`release ${version}`, release.path(FILES.exampleBot)]),
  ['this checkout', fileURLToPath(new URL('../../examples/bot.mjs', import.meta.url))],
];

/** Starts a bot for a Host. The function that it returns stops it, and gives what it complained of. */
function startBot(file: string, host: Player) {
  const env = { SYSTEM_URL: server.url, SYSTEM_TOKEN: host.token };
  const running = promisify(execFile)(process.execPath, [file], { env });
  const ended = running.catch((failure) => failure);
  return async () => {
    running.child.kill();
    return (await ended).stderr;
  };
}

async function optionsNeverOffered(duel: Duel, names: string[]) {
  const { version: last } = await duel.seenBy(duel.first);
  for (let version = 0; version < last && names.length > 0; version++) {
    for (const host of [duel.first, duel.second]) {
      const { prompt } = (await host.get(`/matches/${duel.id}/versions/${version}`).expect(200)).body;
      names = names.filter((name) => !prompt.options?.[name]);
    }
  }
  return names;
}

it.each(bots)(
  'the example bot of %s finishes matches with Commands, choices and limits, and is never refused',
  async (_, file) => {
    const hosts = [await server.signUp(), await server.signUp()];
    const duels = await Promise.all(
      DECKS.map(async (copies) => {
        const deckIds = await Promise.all(hosts.map((host) => saveWrittenDeck(host, copies)));
        return startDuel(server, { hosts, deckIds, format: FORMAT });
      }),
    );

    const stops = hosts.map((host) => startBot(file, host));
    const isOver = async () => {
      await sleep(100);
      await server.pass(1000);
      return (await hosts[0].get('/me/matches').expect(200)).body.nodes.every(({ result }) => result);
    };
    const finished = await until(isOver, 100_000).catch(() => false);
    expect(await Promise.all(stops.map((stop) => stop()))).toEqual(['', '']);
    expect(finished).toBe(true);
    for (const duel of duels) expect((await duel.seenBy(duel.first)).result.reason).toBe('SYSTEM_DOWN');

    expect(await optionsNeverOffered(duels[0], ['choose', 'attackLimit', 'blockLimits'])).toEqual([]);
  },
  120_000,
);

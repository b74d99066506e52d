// Measures this server beside boardgame.io and a bare node:http server. docs/performance.md gives the method.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { measureLoad } from './measures/load.js';
import { measureLongMatch } from './measures/long-match.js';
import { measureMemory } from './measures/memory.js';
import { DATABASES, type Options } from './measures/options.js';
import { measureReplay } from './measures/replay.js';
import { measureScale } from './measures/scale.js';
import { DISTURBANCES, measureWaits } from './measures/waits.js';
import { cleanUp } from './support/clean-up.js';
import { printReport, type Section } from './support/report.js';

/** The first five come from the same windows of load. */
const MEASURES: Record<string, (options: Options) => Promise<Section>> = {
  throughput: measureLoad,
  uncached: measureLoad,
  'second-set': measureLoad,
  embedded: measureLoad,
  wal: measureLoad,
  replay: measureReplay,
  'long-match': measureLongMatch,
  scale: measureScale,
  memory: measureMemory,
  ...Object.fromEntries(Object.keys(DISTURBANCES).map((name) => [name, measureWaits])),
};
const NEED_THE_PEER = ['throughput', 'uncached', 'second-set', 'embedded', 'wal', 'replay'];

const USAGE = `Usage: npm run bench -- [OPTION...]

  --only A,B     Any of ${Object.keys(MEASURES).join(', ')}.
                 "waits" stands for those from "releases" on. All, unless given.
  --on A         The database of the waits: postgres or embedded. Both, unless given.
  --rounds N     How often each figure is taken (5).
  --seconds N    The length of a window of load (6). The warm-up lasts five times as long.
  --stored N     The matches in the larger database of "scale" (100000).
  --played N     The matches of "memory" (10000).
  --standard     Play Standard matches in "memory", and not very short ones. It then takes about 20 minutes.
  --cpu-prof     Write a profile of this server in each window of "throughput" to bench/profiles/.`;

function readOptions(): Options & { help: boolean } {
  const { values } = parseArgs({
    options: {
      only: { type: 'string', default: Object.keys(MEASURES).join() },
      on: { type: 'string' },
      rounds: { type: 'string', default: '5' },
      seconds: { type: 'string', default: '6' },
      stored: { type: 'string', default: '100000' },
      played: { type: 'string', default: '10000' },
      standard: { type: 'boolean', default: false },
      'cpu-prof': { type: 'boolean', default: false },
      help: { type: 'boolean', default: false, short: 'h' },
    },
  });
  const whole = (name: keyof typeof values, least: number): number => {
    const value = Number(values[name]);
    if (!Number.isInteger(value) || value < least) throw new Error(`--${name} must be a whole number from ${least}.`);
    return value;
  };
  const only = values.only
    .split(',')
    .map((name) => name.trim().toLowerCase())
    .flatMap((name) => (name === 'waits' ? Object.keys(DISTURBANCES) : name));
  const unknown = only.find((name) => !Object.hasOwn(MEASURES, name));
  if (unknown !== undefined) throw new Error(`There is no measure "${unknown}".\n\n${USAGE}`);
  if (values['cpu-prof'] && !only.includes('throughput')) throw new Error('--cpu-prof needs the measure "throughput".');
  const on = DATABASES.filter((name) => name === (values.on ?? name));
  if (on.length === 0) throw new Error(`--on must be ${DATABASES.join(' or ')}.`);
  return {
    only,
    on,
    rounds: whole('rounds', 1),
    seconds: whole('seconds', 1),
    stored: whole('stored', 4000),
    played: whole('played', 400),
    standard: values.standard,
    profile: values['cpu-prof'],
    help: values.help,
  };
}

function installPeer(): void {
  if (existsSync(new URL('node_modules/.package-lock.json', import.meta.url))) return;
  const { status } = spawnSync(
    'npm',
    ['ci', '--prefix', import.meta.dirname, '--ignore-scripts', '--no-audit', '--no-fund'],
    {
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  if (status !== 0) throw new Error('The peer could not be installed. Run "npm ci" in bench/.');
}

async function run(options: Options): Promise<void> {
  if (options.only.some((name) => NEED_THE_PEER.includes(name))) installPeer();

  const started = performance.now();
  const sections: Section[] = [];
  try {
    for (const measure of new Set(options.only.flatMap((name) => MEASURES[name] ?? []))) {
      sections.push(await measure(options).finally(cleanUp));
    }
  } finally {
    if (sections.length > 0) printReport(sections, options.rounds, performance.now() - started);
  }
}

// For every server, and for the peer's reducer, which runs in this process and makes slow checks otherwise.
process.env.NODE_ENV = 'production';
// Each server and each PostgreSQL listens for the exit.
process.setMaxListeners(20);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void cleanUp().finally(() => process.exit(1)));

try {
  const options = readOptions();
  if (options.help) console.log(USAGE);
  else await run(options);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

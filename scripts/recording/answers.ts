import type { Hosts } from './accounts.js';
import type { Caller } from './api.js';
import { ERRATUM, RETIRED, WORKSHOP } from './cards.js';
import type { Duel } from './duel.js';
import { FILES, type Answer } from './layout.js';

const PUBLIC_PATHS = [
  '/cards?first=100&includeRetired=true',
  `/cards?setName=${WORKSHOP.name}&release=2`,
  `/cards/${ERRATUM.code}/revisions`,
  `/cards/${RETIRED}/revisions`,
  '/formats',
  '/releases',
  '/challenges',
  `/leaderboard?format=${WORKSHOP.code}`,
];
const ADMIN_PATHS = ['/admin/draft', '/admin/draft/card-changes', '/me/oauth-clients'];
const OWN_PATHS = ['/me', '/decks', '/me/challenges', '/me/feed', '/webhooks'];

export async function answersAboutInstallation(hosts: Hosts, duels: Duel[], playtestId: string): Promise<Answer[]> {
  const { admin } = hosts;
  const answers = [
    ...(await ask(admin.api.anonymous, PUBLIC_PATHS)),
    ...(await ask(admin, [...ADMIN_PATHS, `/admin/playtests/${playtestId}`])),
  ];
  for (const host of Object.values(hosts)) {
    const history = `/hosts/${host.username}/rating-history?format=${WORKSHOP.code}`;
    answers.push(...(await ask(host, [...OWN_PATHS, `/hosts/${host.username}/profile`, history])));
  }
  for (const duel of duels) {
    const { result } = await duel.seenBy();
    for (const viewer of await viewersOf(duel)) answers.push(...(await ask(viewer, [duel.path])));
    answers.push(...(await answersAboutMatch(duel)));
    if (result && result.reason !== 'ABORTED') answers.push(...(await ask(duel.host(), [`${duel.path}/record`])));
  }
  return answers;
}

/** The events, and the tables half-way and at the end, for each seat and a spectator. None of it holds a time. */
export async function answersAboutMatch(duel: Duel): Promise<Answer[]> {
  const { version } = await duel.seenBy();
  const tables = [Math.floor(version / 2), version].map((at) => `${duel.path}/versions/${at}`);
  const answers = [];
  for (const viewer of await viewersOf(duel)) answers.push(...(await ask(viewer, [`${duel.path}/events`, ...tables])));
  return answers;
}

async function viewersOf(duel: Duel): Promise<Caller<string | null>[]> {
  const { terms } = await duel.seenBy();
  return terms.public ? [...duel.hosts, duel.host().api.anonymous] : duel.hosts;
}

export async function exportSheets(admin: Caller): Promise<Record<string, Buffer>> {
  const files: Record<string, Buffer> = {};
  for (const type of ['csv', 'json']) {
    files[`${FILES.sheets}/release.${type}`] = await admin.download(`/cards.${type}`);
    files[`${FILES.sheets}/draft.${type}`] = await admin.download(`/admin/cards.${type}`);
  }
  return files;
}

export async function exportRecords(duels: Record<string, Duel>): Promise<Record<string, Buffer>> {
  const files: Record<string, Buffer> = {};
  for (const [name, duel] of Object.entries(duels)) {
    files[`${FILES.records}/${name}.json`] = await duel.host().download(`${duel.path}/record`);
  }
  return files;
}

function ask(caller: Caller<string | null>, paths: string[]): Promise<Answer[]> {
  const { username } = caller;
  return Promise.all(paths.map(async (path) => ({ username, path, body: repeatable(await caller.get(path)) })));
}

/** Leaves out the reading of a running clock, which differs from one moment to the next. */
function repeatable(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), function (this: { running?: boolean }, key, value: unknown) {
    return key === 'secondsLeft' && this.running ? undefined : value;
  });
}

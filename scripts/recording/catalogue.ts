import assert from 'node:assert/strict';
import type { Card } from '../../src/catalogue/cards/card.shapes.js';
import type { Term } from '../../src/engine/index.js';
import { until } from '../support/until.js';
import type { Caller } from './api.js';
import { DRAFTED_CARDS, ERRATUM, RETIRED, WORKSHOP, WORKSHOP_ENTRIES, WRITTEN_CARDS } from './cards.js';

const PLAYTEST_MATCHES = 30;

export async function publishCards(admin: Caller): Promise<Card[]> {
  for (const card of WRITTEN_CARDS) await admin.post('/admin/cards', { ...card, setName: WORKSHOP.name });
  await admin.post('/admin/formats', WORKSHOP);
  await admin.post('/admin/releases', { notes: 'Adds the Workshop.' });

  const cards = await Promise.all(WRITTEN_CARDS.map(({ code }) => admin.get<Card>(`/cards/${code}`)));
  const vocabulary = await admin.get<Record<string, Term[] | number>>('/card-text/vocabulary');
  const phrases = Object.values(vocabulary).flatMap((terms) => (Array.isArray(terms) ? terms : []));
  const unused = phrases.filter(({ phrase }) => !cards.some(({ text }) => patternOf(phrase).test(text)));
  assert(unused.length === 0, `Write a card that says: ${unused.map(({ phrase }) => phrase).join('; ')}`);
  return cards;
}

/** What a printed text has where it says the phrase, whose placeholders stand for any fitting words. */
function patternOf(phrase: string): RegExp {
  const pattern = phrase
    .replace('±', '[+-]')
    .replace(/\bN\b/g, '\\d')
    .replace(/…|\b(TAG|a change|trait)\b/g, '.+')
    .replace(/s$/, 's?');
  return new RegExp(pattern.replace(/^(?=\w)|(?<=[\w?])$/g, '\\b'), 'i');
}

/** Publishes an erratum and a retirement, and leaves more changes in the draft. */
export async function amendCards(admin: Caller): Promise<void> {
  await admin.post('/admin/cards', ERRATUM);
  await admin.post(`/admin/cards/${RETIRED}/retire`);
  await admin.post('/admin/releases', { notes: 'Corrects one card and retires another.' });
  for (const card of DRAFTED_CARDS) await admin.post('/admin/cards', card);
}

export async function startPlaytest(admin: Caller): Promise<string> {
  const entries = WORKSHOP_ENTRIES.map((entry) => (entry.code === RETIRED ? { ...entry, code: 'moat' } : entry));
  const decks = [{ list: { name: 'Drafted', entries } }];
  return (await admin.post('/admin/playtests', { decks, format: WORKSHOP.code, matches: PLAYTEST_MATCHES })).id;
}

export async function runPlaytest(admin: Caller): Promise<string> {
  const id = await startPlaytest(admin);
  const status = async (): Promise<string> => (await admin.get<{ status: string }>(`/admin/playtests/${id}`)).status;
  await until('a playtest to finish', async () => (await status()) === 'FINISHED', 250);
  return id;
}

import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { type Card, type CardKind, compileText, type Deck } from '../../src/engine/index.js';

const KINDS = { Virus: 'VIRUS', 'Anti-Virus': 'ANTI_VIRUS', Input: 'INPUT' } as const;

interface Row {
  code: string;
  name: string;
  kind: keyof typeof KINDS;
  memory: string;
  text: string;
}

const read = (file: string) => readFileSync(new URL(`../../core-set/${file}`, import.meta.url), 'utf8');

/** A card written for one test. */
export function writeCard(name: string, kind: CardKind, memory: number, text = ''): Card {
  const compiled = compileText(kind, text);
  if (!compiled.ok) throw new Error(`${name}: ${compiled.mistakes.map(({ message }) => message).join(' ')}`);
  return { code: name.toLowerCase().replaceAll(' ', '-'), name, kind, memory, sentences: compiled.sentences };
}

export const CORE_CARDS: Card[] = Papa.parse<Row>(read('cards.csv'), { header: true, skipEmptyLines: true }).data.map(
  ({ code, name, kind, memory, text }) => ({ ...writeCard(name, KINDS[kind], Number(memory), text), code }),
);

export function coreCard(name: string): Card {
  const card = CORE_CARDS.find((candidate) => candidate.name === name);
  if (!card) throw new Error(`The core set has no card named ${name}.`);
  return card;
}

function starterDeck(file: string): Deck {
  return [...read(file).matchAll(/^(\d+) (.+)$/gm)].map(([, count, name = '']) => ({
    card: coreCard(name),
    count: Number(count),
  }));
}

export const STARTER_DECKS = {
  'Black Hat': starterDeck('black-hat.txt'),
  'Blue Team': starterDeck('blue-team.txt'),
  Ghost: starterDeck('ghost.txt'),
  Swarm: starterDeck('swarm.txt'),
};

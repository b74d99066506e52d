import { Injectable, type OnModuleInit } from '@nestjs/common';
import { readFile } from 'node:fs/promises';
import type { CardContent } from '../catalogue/cards/released-card.js';
import { type Format, STANDARD } from '../catalogue/formats/format.shapes.js';
import { type FirstContents, FirstRelease } from '../catalogue/releases/first-release.js';
import type { StarterDeck } from '../catalogue/releases/release.js';
import { mergeRows, readSheet } from '../catalogue/sheets/codec/index.js';
import { readDeckList } from './text/index.js';

const FOLDER = new URL('../../core-set/', import.meta.url);

const STANDARD_FORMAT: Format = {
  code: STANDARD,
  name: 'Standard',
  systemPoints: 10,
  firstSeatHandicap: 0,
  deckSize: 30,
  copies: 3,
  limits: [],
  retired: false,
};

/** The same on every server, so that a client or a guide can name a starter deck. */
const STARTER_DECK_IDS = {
  'black-hat.txt': '00000000-0000-7000-8000-00000000d001',
  'blue-team.txt': '00000000-0000-7000-8000-00000000d002',
  'ghost.txt': '00000000-0000-7000-8000-00000000d003',
  'swarm.txt': '00000000-0000-7000-8000-00000000d004',
};

/** Publishes core-set/ at the first start. It lives here, not in the catalogue, since it needs the deck-list parser. */
@Injectable()
export class CoreSet implements OnModuleInit {
  constructor(private readonly firstRelease: FirstRelease) {}

  onModuleInit(): Promise<void> {
    return this.firstRelease.ensure(readCoreSet);
  }
}

async function readCoreSet(): Promise<FirstContents> {
  const cards = await readCards('cards.csv');
  const starterDecks = await Promise.all(
    Object.entries(STARTER_DECK_IDS).map(([file, id]) => readStarterDeck(file, id, cards)),
  );
  return { notes: 'The core set.', cards, formats: [STANDARD_FORMAT], starterDecks };
}

async function readCards(file: string): Promise<CardContent[]> {
  const sheet = readSheet('CSV', await readFile(new URL(file, FOLDER)));
  const merge = sheet.ok ? await mergeRows(sheet.rows, []) : sheet;
  if (!merge.ok) throw unreadable(file, merge.mistakes);
  return merge.cards.map(({ card }) => card);
}

async function readStarterDeck(file: string, id: string, cards: CardContent[]): Promise<StarterDeck> {
  const { name, entries, problems } = readDeckList(await readFile(new URL(file, FOLDER), 'utf8'), cards);
  if (problems.length > 0) throw unreadable(file, problems);
  return { id, name: name ?? file, format: STANDARD, entries };
}

function unreadable(file: string, mistakes: { message: string }[]): Error {
  return new Error(`core-set/${file} cannot be read. ${mistakes.map(({ message }) => message).join(' ')}`);
}

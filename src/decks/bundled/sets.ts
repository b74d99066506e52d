import { readFile } from 'node:fs/promises';
import type { CardContent } from '../../catalogue/cards/released-card.js';
import { STANDARD } from '../../catalogue/formats/format.shapes.js';
import type { Keyword } from '../../catalogue/keywords/keyword.shapes.js';
import type { StarterDeck } from '../../catalogue/releases/release.js';
import { mergeRows, readSheet } from '../../catalogue/sheets/codec/index.js';
import { checkKeyword } from '../../engine/index.js';
import { readDeckList } from '../text/index.js';

/* The sets that come with the server. They are read here, not in the catalogue, which has no deck-list reader. */

export interface CardSet {
  readonly cards: CardContent[];
  readonly keywords: Keyword[];
  readonly starterDecks: StarterDeck[];
}

interface SetFiles {
  readonly folder: string;
  readonly keywords?: string;
  /** Their ids are the same on every server, so that a client or a guide can name a starter deck. */
  readonly starterDecks: Record<string, string>;
}

export const readCoreSet = reader({
  folder: 'core-set',
  starterDecks: {
    'black-hat.txt': '00000000-0000-7000-8000-00000000d001',
    'blue-team.txt': '00000000-0000-7000-8000-00000000d002',
    'ghost.txt': '00000000-0000-7000-8000-00000000d003',
    'swarm.txt': '00000000-0000-7000-8000-00000000d004',
  },
});

export const SECOND_SET_NAME = 'Escalation';

export const readSecondSet = reader({
  folder: 'second-set',
  keywords: 'keywords.json',
  starterDecks: {
    'clockwork.txt': '00000000-0000-7000-8000-00000000d005',
    'double-agent.txt': '00000000-0000-7000-8000-00000000d006',
    'hive.txt': '00000000-0000-7000-8000-00000000d007',
    'salvage.txt': '00000000-0000-7000-8000-00000000d008',
  },
});

function reader(files: SetFiles): () => Promise<CardSet> {
  let set: Promise<CardSet> | undefined;
  return () => (set ??= readSet(files));
}

async function readSet({ folder, ...files }: SetFiles): Promise<CardSet> {
  const read = (file: string): Promise<Buffer> => readFile(new URL(`../../../${folder}/${file}`, import.meta.url));
  const unreadable = (file: string, mistakes: { message: string }[]): Error =>
    new Error(`${folder}/${file} cannot be read. ${mistakes.map(({ message }) => message).join(' ')}`);

  const definitions = files.keywords ? (JSON.parse(String(await read(files.keywords))) as Keyword[]) : [];
  const keywords = definitions.map((definition) => {
    const checked = checkKeyword(definition);
    if (!checked.ok) throw unreadable(String(files.keywords), [checked]);
    return { ...checked.keyword, kinds: checked.kinds };
  });

  const sheet = readSheet('CSV', await read('cards.csv'));
  const merge = sheet.ok ? await mergeRows(sheet.rows, [], { lexicon: { keywords } }) : sheet;
  if (!merge.ok) throw unreadable('cards.csv', merge.mistakes);
  const cards = merge.cards.map(({ card }) => card);

  const starterDecks = Object.entries(files.starterDecks).map(async ([file, id]) => {
    const { name, entries, problems } = readDeckList(String(await read(file)), cards);
    if (problems.length > 0) throw unreadable(file, problems);
    return { id, name: name ?? file, format: STANDARD, entries };
  });
  return { cards, keywords, starterDecks: await Promise.all(starterDecks) };
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Format, STANDARD } from '../../catalogue/formats/format.shapes.js';
import { type FirstContents, FirstRelease } from '../../catalogue/releases/first-release.js';
import { readCoreSet, readSecondSet, SECOND_SET_NAME } from './sets.js';

export const STANDARD_FORMAT: Format = {
  code: STANDARD,
  name: 'Standard',
  systemPoints: 10,
  firstSeatHandicap: 0,
  deckSize: 30,
  copies: 3,
  limits: [],
  sets: [],
  retired: false,
};

/** Publishes both sets when a server first starts on an empty database. */
@Injectable()
export class FirstStart implements OnModuleInit {
  constructor(private readonly firstRelease: FirstRelease) {}

  onModuleInit(): Promise<void> {
    return this.firstRelease.ensure(readBothSets);
  }
}

async function readBothSets(): Promise<FirstContents> {
  const [core, second] = await Promise.all([readCoreSet(), readSecondSet()]);
  return {
    notes: `The core set and ${SECOND_SET_NAME}.`,
    cards: [...core.cards, ...second.cards],
    formats: [STANDARD_FORMAT],
    keywords: second.keywords,
    starterDecks: [...core.starterDecks, ...second.starterDecks],
  };
}

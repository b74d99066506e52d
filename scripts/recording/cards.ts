import type { CardKind } from '../../src/engine/index.js';

interface WrittenCard {
  readonly code: string;
  readonly name: string;
  readonly kind: CardKind;
  readonly memory: number;
  readonly text: string;
}

function card(name: string, kind: CardKind, memory: number, text: string): WrittenCard {
  return { code: name.toLowerCase().replaceAll(' ', '-'), name, kind, memory, text };
}

/** Between them these say every phrase of the card language. The recording fails if its vocabulary has another. */
export const WRITTEN_CARDS = [
  card('Brick', 'ANTI_VIRUS', 3, ''),
  card('Gatehouse', 'ANTI_VIRUS', 3, 'When this blocks: give this +1 Memory this turn.'),
  card('Cold Store', 'ANTI_VIRUS', 4, 'Cannot block. When uploaded: draw 1.'),
  card('Night Nurse', 'ANTI_VIRUS', 2, 'In your End Phase: restore 1 System Point.'),
  card('Fuse', 'ANTI_VIRUS', 1, 'When Terminated: Buffer the largest friendly Input in the Recycle Bin.'),
  card('Caretaker', 'ANTI_VIRUS', 2, 'When uploaded: Archive a random enemy File in the Recycle Bin.'),
  card('Moth', 'VIRUS', 1, 'Cannot be blocked. When this deals damage: Buffer this.'),
  card('Dormouse', 'VIRUS', 2, 'Cannot attack the turn it is uploaded. When uploaded: take 1 Critical Damage.'),
  card('Tick', 'VIRUS', 2, 'When this attacks: give the smallest enemy Anti-Virus -1 Memory this turn.'),
  card('Burr', 'VIRUS', 1, 'When this is blocked: deal 1 Critical Damage, then your opponent Deletes 1 at random.'),
  card('Glutton', 'VIRUS', 3, 'When uploaded: Delete 1 at random, then draw 2.'),
  card('Veto', 'INPUT', 1, 'Cancel the Input this answers.'),
  card('Decree', 'INPUT', 2, 'Cannot be Cancelled. Terminate a chosen enemy Program with Memory 3 or less.'),
  card('Spring Clean', 'INPUT', 1, 'Buffer every enemy Virus with Memory 2 or less. Draw 1.'),
  card('Deep Freeze', 'INPUT', 1, 'Archive a chosen enemy Virus.'),
  card('Salvage', 'INPUT', 1, 'Buffer a chosen Virus in the Recycle Bin.'),
];

/** A deck in it is one of each written card. */
export const WORKSHOP = {
  code: 'workshop',
  name: 'Workshop',
  systemPoints: 8,
  deckSize: WRITTEN_CARDS.length,
  copies: 1,
  limits: [{ code: 'worm', copies: 0 }],
};

export const WORKSHOP_ENTRIES = WRITTEN_CARDS.map(({ code }) => ({ code, count: 1 }));

export const ERRATUM = card('Moth', 'VIRUS', 2, 'When this deals damage: draw 1.');
export const RETIRED = 'burr';

/** A new card, with text that a sheet must quote and escape, and a change to a published one. */
export const DRAFTED_CARDS = [
  { ...card('Moat', 'ANTI_VIRUS', 3, 'Cannot block.'), flavour: '=Wet, "deep" and naïve.', setName: 'Autumn' },
  card('Brick', 'ANTI_VIRUS', 4, 'When Terminated: draw 1.'),
];

import type { CardKind } from '../../src/engine/index.js';

interface WrittenCard {
  readonly code: string;
  readonly name: string;
  readonly kind: CardKind;
  readonly memory: number;
  readonly text: string;
  readonly tags: readonly string[];
}

function card(
  name: string,
  kind: CardKind,
  memory: number,
  sentences: string | string[],
  tags: string[] = [],
): WrittenCard {
  return {
    code: name.toLowerCase().replaceAll(' ', '-'),
    name,
    kind,
    memory,
    text: [sentences].flat().join(' '),
    tags,
  };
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
  card(
    'Sundial',
    'ANTI_VIRUS',
    3,
    [
      'In your Draw Phase: put 2 counters on this.',
      'When this reaches 2 counters: restore 1 System Point.',
      'Run: if this has 4 or more counters, remove 4 counters from this.',
      'Cannot be chosen.',
    ],
    ['Clock'],
  ),
  card(
    'Barrier',
    'ANTI_VIRUS',
    4,
    [
      'Your opponent cannot attack with more than 2 Viruses.',
      'Cannot block more than 2 Viruses.',
      'When this survives a block: prevent the next 1 Critical Damage this turn.',
      'Cannot be Terminated.',
    ],
    ['Wall'],
  ),
  card(
    'Sieve',
    'ANTI_VIRUS',
    3,
    [
      'Cannot block Viruses with Memory 3 or more.',
      'While it is your turn, every other friendly Program tagged Wall has +1 Memory.',
      'When Buffered: create 2 Viruses tagged Bot with Memory 1.',
      'When this pays for an Input: shuffle your Directory.',
    ],
    ['Wall'],
  ),
  card('Lookout', 'ANTI_VIRUS', 3, [
    "In your opponent's Draw Phase: look at every File in the top 1 of your Directory.",
    "In your opponent's End Phase: if there is no enemy Virus, your opponent draws 1.",
    'In every End Phase: if there are more enemy Viruses than friendly Viruses, put 1 counter on this.',
    'When this leaves the Desktop: your opponent restores 1 System Point.',
  ]),
  card('Ledger', 'ANTI_VIRUS', 4, [
    'When you activate an Input: put 1 counter on this.',
    'When your opponent activates an Input: you may draw 1.',
    'When you take damage, once a turn: if you have 4 or more System Points, restore 1 System Point.',
    'When you restore System Points: if you have more System Points than your opponent, put 1 counter on this.',
  ]),
  card('Census', 'ANTI_VIRUS', 4, [
    'When a Virus is uploaded: if it is a Virus with Memory 2 or more, give it -1 Critical Damage this turn.',
    'When a Program is Terminated: put 1 counter on this for each point of its Memory.',
    'When a Program is Buffered: put 1 counter on this for each point of your Memory.',
    'When your opponent takes damage: if you have 9 or more Memory, put 1 counter on this.',
  ]),
  card('Referee', 'ANTI_VIRUS', 4, [
    'When a Virus attacks: if there are 2 or more attacking Viruses, put 1 counter on this.',
    'When a friendly Anti-Virus blocks: give every blocking Anti-Virus +1 Memory this turn for each counter on this.',
    'When a Virus is blocked: put 1 counter on this.',
    'When a Virus deals damage: put 1 counter on this.',
  ]),
  card('Jailer', 'ANTI_VIRUS', 3, [
    'When uploaded: Archive a chosen enemy Virus until this leaves the Desktop.',
    'Cannot be chosen by Inputs.',
    'While this has 9 or more counters, your Inputs cost 1 more.',
  ]),
  card(
    'Lemming',
    'VIRUS',
    3,
    [
      'Must attack.',
      'Cannot be blocked by Anti-Viruses tagged Wall.',
      'When freed: Upload a chosen Anti-Virus in your Hand.',
      'While this is attacking, this has +1 Critical Damage.',
    ],
    ['Bot'],
  ),
  card('Barnacle', 'VIRUS', 1, [
    'Cannot attack.',
    'Survives its first Termination each turn.',
    'Cannot be chosen by enemy Inputs.',
    'In your End Phase: if this attacked this turn, draw 1.',
  ]),
  card('Divining Rod', 'INPUT', 1, [
    'Look at every File in the top 3 of your Directory.',
    'Buffer a chosen File in the top 3 of your Directory, then put the rest on the bottom.',
    'Reveal a random File in your Directory.',
  ]),
  card('Rummage', 'INPUT', 1, [
    'As a cost: Delete a chosen File in your Hand.',
    'Buffer a random File in the Archive, then if you did not, prevent all Critical Damage this turn.',
    'Pick a random Virus, then if you did, give it "Loses its text" this turn.',
  ]),
  card('Crossroads', 'INPUT', 1, [
    'If there is a friendly Virus, create a copy of the smallest friendly Virus.',
    'Otherwise, draw 1.',
    'Choose one: take control of the smallest enemy Virus; or draw 1.',
  ]),
  card('Limpet', 'INPUT', 1, ['Attach this to a chosen Program, giving it +1 Memory and "When Terminated: draw 1".']),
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
/** It has its Host choose among the cards of their Directory. */
export const SEARCHER = 'divining-rod';

/** A new card, with text that a sheet must quote and escape, and a change to a published one. */
export const DRAFTED_CARDS = [
  { ...card('Moat', 'ANTI_VIRUS', 3, 'Cannot block.'), flavour: '=Wet, "deep" and naïve.', setName: 'Autumn' },
  card('Brick', 'ANTI_VIRUS', 4, 'When Terminated: draw 1.'),
];

import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { Card } from '../../catalogue/cards/card.shapes.js';
import { enumShape, identifier, shape } from '../../platform/api/shapes.js';

export const Ref = identifier(z.string().max(64).describe('Names one copy of a card within a match.'));
const refs = (description: string): z.ZodArray<typeof Ref> => z.array(Ref).describe(description);

export const Seat = enumShape('Seat', 'One of the two places at a match.', {
  FIRST: 'Takes the first turn, and may not attack in it.',
  SECOND: 'Takes the second turn.',
});

export const Phase = enumShape('Phase', 'A part of a turn.', {
  DRAW: 'The turn Host draws a card.',
  UPLOAD: 'The turn Host uploads Viruses and Anti-Viruses. No Input may be activated.',
  SYSTEM: 'The attack, the block and the damage.',
  END: "The turn Host's End Phase Processes run.",
});

export const PromptKind = enumShape('PromptKind', 'What a Host is asked.', {
  DRAW: 'The window after the draw: activate or pass.',
  UPLOAD: 'Upload, or pass to end the Upload Phase.',
  ATTACK: 'Attack, activate or pass.',
  BLOCK: 'Block, activate or pass.',
  DAMAGE: 'The window before the attack lands: activate or pass.',
  END: 'The window before the turn ends: activate or pass.',
  RESPOND: "Answer the opponent's Input with one of your own, or pass to let the chain resolve.",
  FREE_MEMORY: 'Memory is below 0: choose a Virus to send to the Recycle Bin.',
});

export const File = shape('File', 'One copy of a card, anywhere but on the Desktop.', { ref: Ref, card: Card });

const Program = shape('Program', 'One copy of a card on the Desktop.', {
  ref: Ref,
  card: Card,
  memory: z.int().describe("With this turn's changes."),
});

const Side = shape('Side', "One Host's half of the table. Zones list their cards in order of arrival.", {
  seat: Seat,
  host: Host,
  systemPoints: z.int().describe('At 0 the Host loses.'),
  memory: z.int().describe('That of their Anti-Virus Programs, less that of their Virus Programs.'),
  desktop: z.array(Program).describe('Their Programs.'),
  hand: z.array(File).nullable().describe("Null unless it is the caller's."),
  handSize: z.int().describe('How many cards their Hand holds.'),
  directorySize: z.int().describe('How many cards are left to draw.'),
  missedDraws: z
    .int()
    .describe('Draws from an empty Directory so far. The next deals one more Critical Damage than this.'),
  recycleBin: z.array(File).describe('Their discard pile.'),
  archive: z.array(File).describe('Their cards that are out of play.'),
});

const Activation = shape('Activation', 'An Input on the chain.', {
  seat: Seat.describe('Who activated it.'),
  input: File.describe('The Input.'),
  targets: refs('One for each "a chosen" in its text.'),
});

const Attack = shape('Attack', 'The attack under way.', {
  viruses: refs('The attackers still on the Desktop.'),
  blocker: Ref.nullable().describe('Null if there is none, or it has left the Desktop.'),
  blocked: refs('The attackers that will deal no damage.'),
});

const UploadOption = shape('UploadOption', 'A card that may be uploaded.', {
  ref: Ref,
  memoryAfter: z.int().describe('Below 0 means that Memory must then be freed.'),
});

const TargetOption = shape('TargetOption', 'One target that an Input needs.', {
  text: z.string().describe('The operation that it is for.'),
  refs: refs('The cards that fit; never empty.'),
});

const ActivateOption = shape(
  'ActivateOption',
  'An Input that may be activated. Pay with any of `payWith` that total at least `cost`, and name one ref for each of `targets`.',
  {
    ref: Ref,
    cost: z.int().describe('The Memory to pay.'),
    payWith: refs(
      "Your Anti-Virus Programs. All of them together are always enough; each pays its Program's `memory`.",
    ),
    targets: z.array(TargetOption).describe('In the order in which to name them.'),
  },
);

const BlockOption = shape('BlockOption', 'One of `antiViruses`, and at least one of `viruses`.', {
  antiViruses: refs('Those that may block.'),
  viruses: refs('The attackers that may be blocked.'),
});

const Options = shape('Options', 'Every legal action, as refs: a client needs no rule of its own.', {
  pass: z.boolean().describe('Whether passing is legal.'),
  upload: z.array(UploadOption).describe('Any one of these.'),
  activate: z.array(ActivateOption).describe('Any one of these.'),
  attack: refs('Any of these, at least one.'),
  block: BlockOption.nullable().describe('Null if no block is possible.'),
  free: refs('Any one of these.'),
});

const Prompt = shape('Prompt', 'What the match waits for.', {
  seat: Seat.describe('Who is asked.'),
  kind: PromptKind,
  text: z.string().describe('What is asked, as a sentence.'),
  options: Options.nullable().describe('Null unless the caller is asked.'),
});

export const tableFields = {
  turn: z.int().describe("From 1. Each Host's turn counts as one."),
  turnSeat: Seat.describe('Whose turn it is, which need not be who is asked.'),
  phase: Phase,
  startingSystemPoints: z.int().describe('What both Hosts began with, and cannot be restored above.'),
  sides: z.array(Side).describe('FIRST, then SECOND.'),
  chain: z.array(Activation).describe('Bottom first.'),
  attack: Attack.nullable().describe('Null unless an attack is under way.'),
  prompt: Prompt.nullable().describe('Null once finished.'),
};

export const Table = shape('Table', 'The cards of a match at one moment, as the caller may see them.', {
  version: z.int().describe('How many actions the log held.'),
  ...tableFields,
});
export type Table = z.infer<typeof Table>;

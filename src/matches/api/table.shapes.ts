import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { Trait } from '../../catalogue/cards/behaviour.shapes.js';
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

export const PromptKind = enumShape(
  'PromptKind',
  'What a Host is asked. Commands can be run at all but the last three.',
  {
    DRAW: 'The window after the draw: activate or pass.',
    UPLOAD: 'Upload, or pass to end the Upload Phase.',
    ATTACK: 'Attack, activate or pass.',
    BLOCK: 'Block, activate or pass.',
    DAMAGE: 'The window before the attack lands: activate or pass.',
    END: 'The window before the turn ends: activate or pass.',
    RESPOND: "Answer the opponent's Input with one of your own, or pass to let the chain resolve.",
    FREE_MEMORY: 'Memory is below 0: choose a Virus to send to the Recycle Bin.',
    CHOOSE: 'A Process of yours waits for a card or a mode. A pass takes the first, or nothing if there is none.',
  },
);

export const File = shape('File', 'One copy of a card, anywhere but on the Desktop.', { ref: Ref, card: Card });

const Program = shape('Program', 'One copy of a card on the Desktop.', {
  ref: Ref,
  card: Card,
  memory: z.int().describe('With every change.'),
  damage: z.int().describe('The Critical Damage that it deals if it attacks unblocked.'),
  traits: z.array(Trait).describe('As they are now: printed, given, and from lasting sentences.'),
  extraText: z
    .array(z.string())
    .describe('Its limits on blocking, and the Processes that it has been given, as sentences.'),
  counters: z.int().describe('From 0 to 99.'),
  owner: Seat.describe("Whose zone it goes to when it leaves. It is not this side's if control of it was taken."),
  created: z.boolean().describe('Whether a Process created it. It is then in no zone once it has left the Desktop.'),
  attachments: z.array(File).describe('The Inputs that are attached to it, which are in no zone.'),
  attachedTo: Ref.nullable().describe('The Program that it is attached to.'),
  holding: refs('The cards that it keeps in the Archive until it leaves.'),
});

const ChangedCost = shape('ChangedCost', 'An Input that card text makes dearer or cheaper.', {
  ref: Ref,
  cost: z.int().describe('The Memory that it costs now.'),
});

const Side = shape('Side', "One Host's half of the table. Zones list their cards in order of arrival.", {
  seat: Seat,
  host: Host,
  systemPoints: z.int().describe('At 0 the Host loses.'),
  memory: z.int().describe('That of their Anti-Virus Programs, less that of their Virus Programs.'),
  desktop: z.array(Program).describe('Their Programs.'),
  hand: z.array(File).nullable().describe("Null unless it is the caller's."),
  changedCosts: z.array(ChangedCost).describe('The Inputs in `hand` that do not cost their printed Memory.'),
  handSize: z.int().describe('How many cards their Hand holds.'),
  directorySize: z.int().describe('How many cards are left to draw.'),
  missedDraws: z
    .int()
    .describe('Draws from an empty Directory so far. The next deals one more Critical Damage than this.'),
  recycleBin: z.array(File).describe('Their discard pile.'),
  archive: z.array(File).describe('Their cards that are out of play.'),
  prevention: z.int().describe('How much Critical Damage to them is still to be prevented this turn.'),
  preventsAll: z.boolean().describe('Whether all of it is, whatever `prevention` says.'),
});

const Activation = shape('Activation', 'An Input on the chain.', {
  seat: Seat.describe('Who activated it.'),
  input: File.describe('The Input.'),
  targets: refs('Those named when it was activated.'),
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

const AttackLimit = shape('AttackLimit', 'At least one of `viruses`, and at most `max`.', {
  viruses: refs('All that may attack.'),
  max: z.int().describe('How many may, counting those of `mustAttack`.'),
});

const BlockLimit = shape('BlockLimit', 'What one Anti-Virus may block: at least one of `viruses`, and at most `max`.', {
  antiVirus: Ref,
  viruses: refs('The attackers that it may block.'),
  max: z.int().describe('How many of them at once.'),
});

const RunOption = shape(
  'RunOption',
  'A Command that may be run. Pay with any of `payWith` that total at least `cost`.',
  {
    ref: Ref,
    command: z.int().describe("Which of the card's Commands, from 0."),
    text: z.string().describe('The Command, in words.'),
    cost: z.int().describe('The Memory to pay. A cost in counters is paid by the server.'),
    payWith: refs('Your Anti-Virus Programs, or none if `cost` is 0.'),
  },
);

const ChooseOption = shape(
  'ChooseOption',
  'One of `files`, or one of `modes`. Both are empty if nothing fits: then pass.',
  {
    source: File.describe('The card whose Process asks.'),
    files: z.array(File).describe('The cards that fit, hidden ones included.'),
    modes: z.array(z.string()).describe('Each mode in words. Those of "you may" are yes and no.'),
  },
);

export const Options = shape('Options', 'Every legal action, as refs: a client needs no rule of its own.', {
  pass: z.boolean().describe('Whether passing is legal.'),
  upload: z.array(UploadOption).describe('Any one of these.'),
  activate: z.array(ActivateOption).describe('Any one of these.'),
  attack: refs('Any of these, at least one.'),
  mustAttack: refs('These join any attack, and attack after a pass too.'),
  attackLimit: AttackLimit.nullable().describe(
    'Null unless fewer Viruses may attack than could. `attack` then lists only the first few, and this lists all.',
  ),
  block: BlockOption.nullable().describe('Null if no block is possible.'),
  blockLimits: z
    .array(BlockLimit)
    .nullable()
    .describe('Null unless card text limits who blocks what. `block` then lists only some blocks, and this lists all.'),
  free: refs('Any one of these.'),
  run: z.array(RunOption).describe('Any one of these, in Desktop order.'),
  choose: ChooseOption.nullable().describe('Null unless the prompt is CHOOSE.'),
});
export type Options = z.infer<typeof Options>;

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

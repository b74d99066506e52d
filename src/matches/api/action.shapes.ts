import { z } from 'zod';
import type { Choose } from '../../engine/index.js';
import {
  Count,
  DateTime,
  enumShape,
  Id,
  identifier,
  inputShape,
  oneOfShape,
  shape,
} from '../../platform/api/shapes.js';
import type { ForecastEnd } from '../play/forecast.js';
import type { DropReason, Stop as StopName } from '../play/orders.js';
import { PromptKind, Ref, Table } from './table.shapes.js';

/** Both decks can end up on one Desktop, beside the Programs that were created. */
const MAX_REFS = 300;
const MAX_STEPS = 40;
const MAX_REACTIONS = 60;

const refs = (description: string): z.ZodArray<typeof Ref> => z.array(Ref).max(MAX_REFS).describe(description);

const upload = { file: Ref.describe('The card in your Hand.') };
const attack = { viruses: refs('The attackers.') };
const block = { antiVirus: Ref.describe('The blocker.'), viruses: refs('The attackers that it blocks.') };
const free = { virus: Ref.describe('The Virus to send to the Recycle Bin.') };
const activate = {
  input: Ref.describe('The Input in your Hand.'),
  pay: refs('The Anti-Virus Programs to Buffer.'),
  targets: refs('One for each of the `targets` of its option.'),
};

const run = {
  program: Ref.describe('The Program on your Desktop.'),
  command: Count.describe("Which of the card's Commands, from 0."),
  pay: refs('The Anti-Virus Programs to Buffer. None for a Command that costs no Memory.'),
};
const choose = {
  file: Ref.describe('The card, where cards are offered.'),
  mode: Count.describe('The place of the mode, from 0, where modes are offered.'),
};

const ABOUT = {
  pass: 'Lets the turn move on. At CHOOSE it takes the first card or mode.',
  upload: 'Uploads a Virus or an Anti-Virus.',
  activate: 'Activates an Input.',
  attack: 'Declares the attack of this turn.',
  block: 'Blocks with one Anti-Virus.',
  free: 'Frees Memory.',
  run: 'Runs a Command.',
  choose: 'Chooses a card or a mode.',
};

export const ActionInput = oneOfShape('ActionInput', 'An answer to a prompt: exactly one of these.', {
  pass: z.boolean().pipe(z.literal(true, 'Must be true')).describe(`${ABOUT.pass} Must be true.`),
  upload: inputShape('UploadInput', ABOUT.upload, upload),
  activate: inputShape('ActivateInput', ABOUT.activate, {
    ...activate,
    targets: activate.targets.nullish().transform((targets) => targets ?? []),
  }),
  attack: inputShape('AttackInput', ABOUT.attack, attack),
  block: inputShape('BlockInput', ABOUT.block, block),
  free: inputShape('FreeInput', ABOUT.free, free),
  run: inputShape('RunInput', ABOUT.run, { ...run, pay: run.pay.nullish().transform((pay) => pay ?? []) }),
  choose: inputShape('ChooseInput', ABOUT.choose, { file: choose.file.nullish(), mode: choose.mode.nullish() })
    // A null is left out, so that the log spells each action one way and a retry is recognised.
    .transform(({ file, mode }): Choose => ({ ...(file != null && { file }), ...(mode != null && { mode }) })),
});

export const Action = shape('Action', 'An answer to a prompt, as `ActionInput` spells it. Exactly one field is set.', {
  pass: z.boolean().optional().describe(ABOUT.pass),
  upload: shape('UploadAction', ABOUT.upload, upload).optional(),
  activate: shape('ActivateAction', ABOUT.activate, activate).optional(),
  attack: shape('AttackAction', ABOUT.attack, attack).optional(),
  block: shape('BlockAction', ABOUT.block, block).optional(),
  free: shape('FreeAction', ABOUT.free, free).optional(),
  run: shape('RunAction', ABOUT.run, run).optional(),
  choose: shape('ChooseAction', ABOUT.choose, {
    file: choose.file.optional(),
    mode: choose.mode.optional(),
  }).optional(),
});

export const Stop = enumShape<StopName>('Stop', 'A window or response in which a Host wants to be asked.', {
  OWN_DRAW: 'After your own draw. A default.',
  OWN_DAMAGE: 'Before your attack lands, so after the block.',
  OWN_END: 'Before your turn ends.',
  OPPONENT_DRAW: "After your opponent's draw.",
  OPPONENT_DAMAGE: "Before your opponent's attack lands. A default.",
  OPPONENT_END: "Before your opponent's turn ends.",
  RESPOND: 'When your opponent activates an Input. A default.',
});

export const Stops = z.array(Stop).max(20).describe('Where to be asked. In other windows and responses you pass.');

const PlanStep = shape('PlanStep', 'A kind of prompt, and the action to answer it with.', {
  at: PromptKind,
  action: Action,
});

export const PlanInput = z
  .array(
    inputShape('PlanStepInput', 'A kind of prompt, and the action to answer it with.', {
      at: PromptKind,
      action: ActionInput,
    }),
  )
  .max(MAX_STEPS)
  .describe(`At most ${MAX_STEPS} steps, played in order while the opponent only passes.`);

const DroppedPlan = shape('DroppedPlan', 'Steps of a plan that were never played.', {
  version: z.int().describe('The version at which they were dropped.'),
  at: DateTime.describe('When.'),
  reason: enumShape<DropReason>('PlanDropReason', 'Why a plan was dropped.', {
    UNPLANNED_PROMPT: 'A prompt came that it could not answer.',
    ILLEGAL_ACTION: 'Its next action was not legal.',
    OPPONENT_ACTED: 'The opponent did something other than pass or free Memory.',
    TURN_ENDED: 'The turn ended.',
    TAKEN_BACK: 'Its Host took an action back.',
  }),
  text: z.string().describe('Why, as a sentence.'),
  steps: z.array(PlanStep).describe('What was left.'),
});

const ABOUT_REACTION = 'What to do at a kind of prompt, if all the conditions that are given hold.';
const ABOUT_REACTIONS = 'At a prompt, the first that matches and is legal is played, before the plan and the stops.';

const conditions = {
  at: PromptKind,
  input: identifier(z.string().max(100)).nullish().describe('Only if the Input on top of the chain has this code.'),
  targeting: Ref.nullish().describe('Only if the Input on top of the chain targets this.'),
  attacker: Ref.nullish().describe('Only if this Virus attacks.'),
  minDamage: Count.nullish().describe(
    'Only if an attack on you, landing now, would deal at least this Critical Damage.',
  ),
  lethal: z
    .boolean()
    .nullish()
    .describe('Only if an attack on you, landing now, would end the match; or, if false, not.'),
};
const ASK_ME = 'Without one the Host is asked, whatever their stops.';

const Reaction = shape('Reaction', ABOUT_REACTION, { ...conditions, action: Action.nullish().describe(ASK_ME) });

const ReactionInput = inputShape('ReactionInput', ABOUT_REACTION, {
  ...conditions,
  action: ActionInput.nullish().describe(ASK_ME),
});

export const ReactionOffer = shape('ReactionOffer', 'Something that a Host might want done while they are away.', {
  text: z.string().describe('In their own voice.'),
  reactions: z.array(Reaction).describe('To give to `setOrders`, after those of any earlier offer that is taken.'),
});

const FreeOrder = refs('When Memory must be freed, the first of these Viruses that is on the Desktop goes.');

export const Orders = shape('Orders', "A Host's private standing orders in one match.", {
  stops: Stops,
  plan: z.array(PlanStep).describe('The steps still to play.'),
  droppedPlan: DroppedPlan.nullable().describe('The last plan that was dropped, until another is set.'),
  reactions: z.array(Reaction).describe(ABOUT_REACTIONS),
  freeOrder: FreeOrder,
});

const OrdersInput = inputShape('OrdersInput', 'Standing orders. A field left out stays as it is.', {
  stops: Stops.nullish(),
  plan: PlanInput.nullish().describe(`${PlanInput.description ?? ''} An empty list clears the plan.`),
  reactions: z
    .array(ReactionInput)
    .max(MAX_REACTIONS)
    .nullish()
    .describe(`${ABOUT_REACTIONS} At most ${MAX_REACTIONS}. They stay until they are replaced.`),
  freeOrder: FreeOrder.nullish(),
});

const matchId = Id.describe('The match.');
const version = Count.describe('The version that the caller saw.');

export const PlayInput = inputShape('PlayInput', 'An action in a match.', {
  matchId,
  version,
  action: ActionInput,
  orders: OrdersInput.nullish().describe('Set in the same commit, for the prompts that follow.'),
});
export type PlayInput = z.infer<typeof PlayInput>;

export const TakeBackInput = inputShape('TakeBackInput', 'Where to take an action back.', { matchId, version });
export type TakeBackInput = z.infer<typeof TakeBackInput>;

export const SetOrdersInput = inputShape('SetOrdersInput', 'Standing orders for a match.', {
  matchId,
  version,
  orders: OrdersInput,
});
export type SetOrdersInput = z.infer<typeof SetOrdersInput>;

export const Forecast = shape('Forecast', 'Where some steps would lead if the opponent only passed.', {
  end: enumShape<ForecastEnd>('ForecastEnd', 'Where a forecast stops.', {
    PROMPT: 'Every step was played, and the caller would be asked the prompt of `table`.',
    STEP_REFUSED: 'The next step is not legal, or does not fit the prompt of `table`.',
    DRAW: 'A card would be drawn, perhaps the first of the next turn.',
    CHANCE: 'Something would be picked at random.',
    HIDDEN_CARDS: "A step would look into a Directory or the opponent's Hand.",
    OPPONENT_CHOICE: 'The opponent would have to choose: what to free, a card or a mode.',
    TURN_OVER: 'The turn would end.',
    MATCH_OVER: 'The match would end.',
  }),
  text: z.string().describe('Why it stops there, as a sentence.'),
  stepsLeft: z.int().describe('How many of the steps were not reached.'),
  table: Table.describe('The last state that can be foreseen. It has a prompt only after PROMPT and STEP_REFUSED.'),
});
export type Forecast = z.infer<typeof Forecast>;

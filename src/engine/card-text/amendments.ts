import { MAX_OPERATIONS, type ProcessSentence, type Sentence } from '../cards/card.js';
import { MAX_CHANGES, PREDICATES } from '../language/changes.js';
import { CONDITION } from '../language/conditions/index.js';
import { NUMBER } from '../language/numbers.js';
import { namesCards, OPERATION_TABLE, type Operation } from '../language/operations/index.js';
import { canBeLimited } from '../language/processes.js';
import { STEP, STEPS, withFirst } from '../language/steps.js';
import type { Context } from '../syntax/context.js';
import { either, inContext, map, token, type Parser } from '../syntax/parser.js';
import { pattern, wording } from '../syntax/pattern.js';
import { tokenise } from '../syntax/tokens.js';

/* A designer's sentences that change the Process before them. */

type Sentences = readonly Sentence[];

function lastProcess({ before }: Context): ProcessSentence | null {
  const last = before.at(-1);
  return last?.type === 'PROCESS' ? last : null;
}

function withLastSteps(context: Context, operations: readonly Operation[]): Sentences | null {
  const last = lastProcess(context);
  return last && operations.length <= MAX_OPERATIONS ? context.before.with(-1, { ...last, operations }) : null;
}

const THIS_PROCESS = '[this|it] [ability|effect|Process]';

/** "Use this only once per turn." */
const ONCE_A_TURN = wording(
  `([you (may|can) [only]] (use|do|activate) ${THIS_PROCESS}|${THIS_PROCESS} [can [only]|only] (trigger|happen|work|be used)|limit|) [only] once a turn [only]`,
  {},
  (_, { before }) => {
    const place = before.findLastIndex((sentence) => sentence.type === 'PROCESS' && sentence.trigger !== null);
    const head = before[place];
    if (head?.type !== 'PROCESS' || head.trigger === 'COST') return null;
    return canBeLimited(head) ? before.with(place, { ...head, oncePerTurn: true }) : before;
  },
);

/** "You may take 1 damage. If you do, …": a "no" skips the rest of a sentence, so the two become one. */
const IF_YOU_DO = wording('if you (do|did) [so] [,] [then] {steps}', { steps: STEPS }, ({ steps }, context) => {
  const earlier = lastProcess(context)?.operations ?? [];
  const last = earlier.at(-1);
  const isAgreed = last !== undefined && !namesCards(last) && earlier.some(({ optional }) => optional);
  return isAgreed ? withLastSteps(context, [...earlier, ...steps]) : null;
});

/** "Attach to a Virus. It gets +2 Memory." */
const ATTACHED_HAS = wording(
  '(it|(that|[the] attached|[the] equipped) (Virus|Anti-Virus|Program|card)) {changes}',
  { changes: PREDICATES },
  ({ changes }, context) => {
    const earlier = lastProcess(context)?.operations ?? [];
    const last = earlier.at(-1);
    if (last?.type !== 'ATTACH' || last.changes.length + changes.length > MAX_CHANGES) return null;
    return withLastSteps(context, earlier.with(-1, { ...last, changes: [...last.changes, ...changes] }));
  },
);

/** The one step before, if nothing about it is in doubt and it picks nothing that a replacement might speak of. */
function replaceable(context: Context): Operation | null {
  const [step, ...others] = lastProcess(context)?.operations ?? [];
  if (step === undefined || others.length > 0 || step.condition || step.optional) return null;
  return 'selector' in step && step.selector.pick !== 'THIS' ? null : step;
}

const VERB = token(({ key }) => key);
const VERB_AND_NUMBER = pattern('[you] {verb} {amount}', { verb: VERB, amount: NUMBER });

/** The step before with another number: the "inflict 2" of "inflict 2 instead". */
const SAME_STEP = map(VERB_AND_NUMBER, ({ verb, amount }, context) => {
  const step = replaceable(context);
  if (step === null || !('amount' in step)) return null;
  const [own] = tokenise(OPERATION_TABLE.kindOf(step.type).phrase);
  return own?.key === verb || (step.type === 'RESTORE' && verb === 'gain') ? [{ ...step, amount }] : null;
});

/** "Deal 1. If you are behind, deal 2 instead." becomes "If you are behind, deal 2. Otherwise, deal 1." */
const INSTEAD = wording(
  'if {condition} [,] (instead {steps}|{steps} instead)',
  { condition: CONDITION, steps: either<readonly Operation[]>(STEP, SAME_STEP) },
  ({ condition, steps }, context): Sentences | null => {
    const usual = replaceable(context);
    const replaced = usual && !steps[0]?.condition && withLastSteps(context, withFirst(steps, { condition }));
    if (!replaced) return null;
    return [
      ...replaced,
      { type: 'PROCESS', trigger: null, operations: withFirst([usual], { condition: { type: 'OTHERWISE' } }) },
    ];
  },
);

const ALL = either(ONCE_A_TURN, IF_YOU_DO, ATTACHED_HAS, INSTEAD);

export const AMENDMENT: Parser<Sentences> = inContext((context) => (lastProcess(context) ? ALL : either()));

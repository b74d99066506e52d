import { z } from 'zod';
import { MAX_OPERATIONS, PROGRAM_KINDS, type Body, type Head, type ProcessSentence } from '../cards/card.js';
import { ANY_PROGRAM, type Filter, type Group, type Whose } from '../cards/selector.js';
import type { Context } from '../syntax/context.js';
import {
  chain,
  checked,
  either,
  loosely,
  map,
  optional,
  succeed,
  Trail,
  unless,
  withContext,
  type Parser,
} from '../syntax/parser.js';
import { alsoMeans, means, pattern, wording } from '../syntax/pattern.js';
import { onlyFor } from '../syntax/table.js';
import { capitalised } from '../words.js';
import { quoted } from './changes.js';
import type { Condition } from './conditions/index.js';
import { A_CARD_LIKE } from './descriptions.js';
import { WHOSE } from './groups.js';
import { THRESHOLD } from './numbers.js';
import { referencesAfterHead } from './references.js';
import { afterSteps, BODY, BODY_SHAPE, paidFor, printBody, STEPS, TOO_MANY_OPERATIONS, withFirst } from './steps.js';
import { TRIGGER_TABLE, TRIGGERS } from './triggers/index.js';
import { COMMAND_COST } from './triggers/run.js';

/* A sentence with a head: a trigger, or "Run". */

/** Without its full stop. */
export function printProcess(sentence: ProcessSentence): string {
  const { trigger, oncePerTurn } = sentence;
  if (trigger === null) return capitalised(printBody(sentence));
  const head = TRIGGER_TABLE.print({ ...sentence, type: trigger });
  return `${head}${oncePerTurn ? ', once a turn' : ''}: ${printBody(sentence)}`;
}

const HEAD_SCHEMA = TRIGGER_TABLE.schema();

export const PROCESS_SCHEMA = z
  .strictObject({
    type: z.literal('PROCESS'),
    trigger: z.enum(TRIGGERS).nullable(),
    ...{ watched: z.unknown().optional(), amount: z.unknown().optional(), cost: z.unknown().optional() },
    oncePerTurn: z.literal(true).optional(),
    ...BODY_SHAPE,
  })
  .refine(({ operations, modes }) => operations.length > 0 === (modes === undefined))
  .refine(({ type: _type, trigger, oncePerTurn: _once, operations: _steps, modes: _modes, ...details }) =>
    trigger === null ? Object.keys(details).length === 0 : HEAD_SCHEMA.safeParse({ type: trigger, ...details }).success,
  ) as unknown as z.ZodType<ProcessSentence>;

const TRIGGER = map(TRIGGER_TABLE.parser, ([said]): Head | null => {
  if (said === undefined) return null;
  const { type, ...details } = said;
  return { trigger: type, ...details };
});

/** A Command is once a turn anyway, and an Input is activated once. */
export function canBeLimited({ trigger }: Head): boolean {
  return trigger !== null && trigger !== 'RUN' && trigger !== 'COST';
}

const ONCE = '[only] once a turn';
const LIMITED = either(
  means(', once a turn', true),
  alsoMeans(`([,] ${ONCE}|for the first time (each|in a|this) turn)`, true),
);

const ANY_VIRUS: Group = { ...ANY_PROGRAM, kind: 'VIRUS' };
const ATTACKER = either<Whose>(means('you', 'FRIENDLY'), means('your opponent', 'ENEMY'));

/** A Host attacks once a turn, so this runs once for each attack. */
function whenAttacking(side: Whose): Head {
  return { trigger: 'PROGRAM_ATTACKS', watched: { side, kind: 'VIRUS', maxMemory: null }, oncePerTurn: true };
}

const HEAD = either<Head>(
  wording('When {whose} attack', { whose: ATTACKER }, ({ whose }, { kinds }) =>
    kinds.includes('INPUT') ? null : whenAttacking(whose),
  ),
  chain(TRIGGER, (head) =>
    either(succeed(head), ...(canBeLimited(head) ? [map(LIMITED, (): Head => ({ ...head, oncePerTurn: true }))] : [])),
  ),
  wording(`${ONCE} [,] {head}`, { head: TRIGGER }, ({ head }) =>
    canBeLimited(head) ? { ...head, oncePerTurn: true } : null,
  ),
);

const COLON = either(pattern(':'), alsoMeans('[,|-]', {}));

function processOf(head: Head, body: Parser<Body>): Parser<ProcessSentence> {
  return map(withContext(referencesAfterHead(head), body), (steps) => ({ type: 'PROCESS', ...head, ...steps }));
}

/** Running a Command is already a choice, so its first step needs no "you may". */
function asCommand(sentence: ProcessSentence): ProcessSentence {
  const [first, ...others] = sentence.operations;
  if (first === undefined) return sentence;
  const { optional: _optional, ...step } = first;
  return { ...sentence, operations: [step, ...others] };
}

const PAID_IN_STEPS: Parser<Body> = checked(
  chain(pattern('{cost} :', { cost: STEPS }), ({ cost }) =>
    map(afterSteps(cost, STEPS), (steps) => {
      // Counters on this card are a cost that a Command has of its own.
      const operations = cost.every(({ type }) => type === 'REMOVE_COUNTERS') ? null : paidFor(cost, steps);
      return operations && { operations };
    }),
  ),
  ({ operations }) => (operations.length > MAX_OPERATIONS ? TOO_MANY_OPERATIONS : null),
);

const RUN: Head = { trigger: 'RUN' };
const PAID = pattern('[you may] {cost} (:|to)', { cost: COMMAND_COST });

/** How designers write a Command: "Once a turn, you may …", "Pay 2: …", or "Terminate this: …". */
const COMMAND = unless(
  (context) => onlyFor({ kinds: PROGRAM_KINDS, phrase: 'Run' }, context),
  chain(optional(pattern(`(${ONCE}|once during each turn) [,|:]`)), (once) =>
    either(
      chain(PAID, ({ cost }) => processOf({ ...RUN, cost }, BODY)),
      map(processOf(RUN, once ? either(BODY, PAID_IN_STEPS) : PAID_IN_STEPS), asCommand),
    ),
  ),
);

const ALONE: Condition = {
  type: 'THERE_IS_NO',
  group: { ...ANY_VIRUS, other: true, combat: 'ATTACKING' },
};

/** A designer's trigger that has a condition in it. */
const HEAD_WITH_CONDITION = either<{ head: Head; condition: Condition }>(
  alsoMeans('When this attack alone', { head: { trigger: 'ATTACKS' }, condition: ALONE }),
  wording(
    'When {whose} attack with {threshold} Virus',
    { whose: ATTACKER, threshold: THRESHOLD.parser },
    ({ whose, threshold }) => ({
      head: whenAttacking(whose),
      condition: { type: 'THERE_ARE', threshold, group: { ...ANY_VIRUS, combat: 'ATTACKING' } },
    }),
  ),
  wording('When this block {threshold} Virus', { threshold: THRESHOLD.parser }, ({ threshold }) =>
    threshold.amount < 2
      ? null
      : {
          head: { trigger: 'BLOCKS' },
          condition: { type: 'THERE_ARE', threshold, group: { ...ANY_VIRUS, combat: 'BLOCKED' } },
        },
  ),
  wording('When this block {filter}', { filter: A_CARD_LIKE.parser }, ({ filter }) => itIs('BLOCKS', filter)),
  wording('When this (is|become) blocked by {filter}', { filter: A_CARD_LIKE.parser }, ({ filter }) =>
    itIs('BLOCKED', filter),
  ),
  wording('{head} (during|on) {whose} turn', { head: TRIGGER, whose: WHOSE }, ({ head, whose }) =>
    canBeLimited(head) ? { head, condition: { type: 'TURN', whose } } : null,
  ),
);

/** Null for a bare "a Virus", which the trigger's own wording has. */
function itIs(trigger: 'BLOCKS' | 'BLOCKED', filter: Filter): { head: Head; condition: Condition } | null {
  const isBare = (filter.tag ?? filter.notTag ?? filter.maxMemory ?? filter.minMemory) === undefined;
  return isBare ? null : { head: { trigger }, condition: { type: 'IT_IS', filter } };
}

/** Of several blocked Viruses, "it" would be all, and not only those that fit. */
function withCondition(sentence: ProcessSentence, condition: Condition, { kinds }: Context): ProcessSentence | null {
  const { trigger, operations } = sentence;
  const speaker = TRIGGER_TABLE.terms.find(({ id }) => id === trigger)?.kinds.some((kind) => kinds.includes(kind));
  if (!speaker || operations.length === 0 || operations[0]?.condition) return null;
  const steps = operations.map((step) =>
    trigger === 'BLOCKS' &&
    condition.type === 'IT_IS' &&
    'selector' in step &&
    step.selector.pick === 'IT' &&
    step === operations[0]
      ? { ...step, selector: { pick: 'EVERY', ...ANY_PROGRAM, ...condition.filter, combat: 'BLOCKED' } as const }
      : step,
  );
  const usesAll =
    trigger === 'BLOCKS' &&
    steps[0] === operations[0] &&
    steps.some((step) => 'selector' in step && step.selector.pick === 'IT');
  return usesAll && condition.type === 'IT_IS' ? null : { ...sentence, operations: withFirst(steps, { condition }) };
}

/** "Draw a card when this is Terminated". The trigger is found first, since it decides how the steps are read. */
export const TRIGGER_LAST: Parser<ProcessSentence> = (reader, at) =>
  reader.tokens.flatMap(({ key }, place) => {
    if (place <= at || !['when', 'at', 'during'].includes(key)) return [];
    const heads = HEAD({ ...reader, trail: new Trail() }, place).filter(({ end }) => end >= reader.tokens.length - 1);
    return heads.flatMap(({ value: head, end }) =>
      processOf(head, BODY)({ ...reader, trail: new Trail() }, at).flatMap(({ value, end: bodyEnd }) =>
        bodyEnd === place ? [{ value, end }] : [],
      ),
    );
  });

export const HEADED_PROCESS = either(
  chain(HEAD_WITH_CONDITION, ({ head, condition }) =>
    chain(COLON, () => map(processOf(head, BODY), (sentence, context) => withCondition(sentence, condition, context))),
  ),
  chain(HEAD, (head) => chain(COLON, () => processOf(head, BODY))),
  loosely(COMMAND),
);

const GIVEN_PROCESS = withContext(
  { kinds: PROGRAM_KINDS, inQuotes: true },
  checked(HEADED_PROCESS, ({ trigger }) =>
    trigger === 'RUN'
      ? { code: 'CANNOT_BE_GIVEN', message: 'A Command cannot be given; only a triggered Process can.' }
      : null,
  ),
);

quoted.process = { parser: GIVEN_PROCESS, placeholder: '', schema: PROCESS_SCHEMA, print: printProcess };

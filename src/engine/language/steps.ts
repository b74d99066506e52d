import { z } from 'zod';
import { isTargeted, MAX_MODES, MAX_OPERATIONS, type Body } from '../cards/card.js';
import { isHidden, isPick, isWholePlace } from '../cards/selector.js';
import { breaks, chain, checked, distinct, either, inContext, loosely, map } from '../syntax/parser.js';
import { repeat, succeed, Trail, unoffered, withContext, type Parser, type Rule } from '../syntax/parser.js';
import { alsoMeans, means, pattern, wording } from '../syntax/pattern.js';
import { CONDITION, CONDITION_TABLE, OTHERWISE, UNLESS, type Condition } from './conditions/index.js';
import { COUNT_TABLE, FOR_EACH, type Count } from './counts.js';
import { NEEDS_NUMBER } from './lasting-effects.js';
import { NUMBER } from './numbers.js';
import { kindOfOperation, multiply, namesCards, OPERATION_TABLE, type Operation } from './operations/index.js';
import { itAfterThis, referencesAfter } from './references.js';
import { PROGRAMS } from './selectors.js';

/* What follows the head of a sentence: steps, or modes of steps. */

type Steps = readonly Operation[];

export const TOO_MANY_OPERATIONS: Rule = {
  code: 'TOO_MANY_OPERATIONS',
  message: `A sentence has at most ${MAX_OPERATIONS} operations.`,
};
const TOO_MANY_MODES: Rule = { code: 'TOO_MANY_MODES', message: `A choice has at most ${MAX_MODES} modes.` };

/** An operation as it reads in the middle of a sentence. */
export function printOperation(operation: Operation): string {
  const { condition, optional: may, forEach } = operation;
  const lead = condition ? `${condition.type === 'OTHERWISE' ? '' : 'if '}${printCondition(condition)}, ` : '';
  const count = forEach ? ` for each ${printCount(forEach)}` : '';
  return `${lead}${may ? 'you may ' : ''}${OPERATION_TABLE.print(operation)}${count}`;
}

export function printCondition(condition: Condition): string {
  return CONDITION_TABLE.print(condition);
}

export function printCount(count: Count): string {
  return COUNT_TABLE.print(count);
}

export function printSteps(steps: Steps): string {
  return steps.map(printOperation).join(', then ');
}

export function printBody({ operations, modes }: Body): string {
  return modes ? `choose one: ${modes.map(printSteps).join('; or ')}` : printSteps(operations);
}

const STEPS_SCHEMA = z
  .array(
    OPERATION_TABLE.schema({
      condition: CONDITION_TABLE.schema().optional(),
      optional: z.literal(true).optional(),
      forEach: COUNT_TABLE.schema().optional(),
    }),
  )
  .max(MAX_OPERATIONS);

export const BODY_SHAPE = {
  operations: STEPS_SCHEMA,
  modes: z.array(STEPS_SCHEMA.min(1)).min(2).max(MAX_MODES).optional(),
};

const AND = loosely(pattern('and'));

/** "Terminate target Virus and target Anti-Virus" is two steps. With plurals, it is unclear what "you control" covers. */
const ON_TWO_GROUPS = chain(OPERATION_TABLE.parser, (steps) => {
  const [step] = steps;
  if (step?.type !== 'TERMINATE' && step?.type !== 'ARCHIVE') return succeed(steps);
  const second = chain(AND, () => afterSteps(steps, PROGRAMS.parser));
  return either(
    succeed(steps),
    map(second, (selector) => (selector.pick === 'EVERY' ? null : [...steps, { ...step, selector }])),
  );
});

const OPERATIONS = map(ON_TWO_GROUPS, (steps, context) =>
  steps.map((step) => kindOfOperation(step).simplify?.(step, context) ?? step),
);

function multipliedBy(steps: Steps, forEach: Count): Steps {
  return steps.map((step) => ({ ...step, forEach }));
}

function canMultiply(steps: Steps): boolean {
  return steps.every((step) => !step.forEach && multiply(step, 1) !== null);
}

const MULTIPLIED = either<Steps>(
  chain(OPERATIONS, (steps) =>
    either(
      succeed(steps),
      canMultiply(steps) ? map(FOR_EACH, (count) => multipliedBy(steps, count)) : breaks(NEEDS_NUMBER, FOR_EACH),
    ),
  ),
  wording('{count} [,] {steps}', { count: FOR_EACH, steps: OPERATIONS }, ({ count, steps }) =>
    canMultiply(steps) ? multipliedBy(steps, count) : null,
  ),
);

export function withFirst(steps: Steps, options: Pick<Operation, 'condition' | 'optional'>): Steps {
  return steps.map((step, place) => (place === 0 ? { ...step, ...options } : step));
}

const UNCONDITIONAL = either(
  MULTIPLIED,
  map(pattern('you may {steps}', { steps: MULTIPLIED }), ({ steps }) => withFirst(steps, { optional: true })),
);

const IF = either(
  pattern('if {condition} ,', { condition: CONDITION }),
  pattern('{condition} ,', { condition: OTHERWISE }),
  loosely(pattern('if {condition} [,] [then]', { condition: CONDITION })),
  loosely(pattern('{condition}', { condition: OTHERWISE })),
  pattern('{condition} ,', { condition: UNLESS }),
);

/** Reads on after a condition, which a designer's "it" may refer back to. */
export function afterCondition<T>({ type }: Condition, parser: Parser<T>): Parser<T> {
  if (!CONDITION_TABLE.kindOf(type).isAboutThis) return parser;
  return inContext(({ itIsOther }) => withContext({ it: itAfterThis(itIsOther) }, parser));
}

/** One step as written, which a designer's wording can make several. */
export const STEP = distinct(
  either(
    UNCONDITIONAL,
    chain(IF, ({ condition }) =>
      map(afterCondition(condition, UNCONDITIONAL), (steps) => withFirst(steps, { condition })),
    ),
  ),
  printSteps,
);

/** A designer's cost and the steps that it pays for, as in "Delete a card to draw a card". */
export function paidFor(cost: Steps, steps: Steps): Steps | null {
  const last = cost.at(-1);
  if (last === undefined || steps[0]?.condition) return null;
  if (!namesCards(last)) return [...cost, ...steps];
  const paid = withFirst(steps, { condition: { type: 'YOU_DID' } });
  if (!('selector' in last) || last.selector.many === undefined) return [...cost, ...paid];

  // "You did" holds after one card, so a cost of several first checks that there are enough.
  const { pick: _pick, many, ...group } = last.selector;
  if (last.condition || (isHidden(group.zone) && !isWholePlace(group))) return null;
  const condition = { type: 'THERE_ARE', threshold: { amount: many, bound: 'OR_MORE' }, group } as const;
  return [...cost.slice(0, -1), { ...last, condition }, ...paid];
}

/** Reads on with the references that earlier steps of the sentence give. */
export function afterSteps<T>(steps: Steps, parser: Parser<T>): Parser<T> {
  return inContext((context) => withContext(referencesAfter(context, steps), parser));
}

/** A designer's "choose a card, then Delete it" is one step. */
function joined(before: Steps, [next, ...others]: Steps, loose: boolean): Steps {
  const last = before.at(-1);
  if (next === undefined) return before;
  const isPlain = !next.condition && !next.optional && !next.forEach;
  if (loose && last?.type === 'PICK' && isPlain && 'selector' in next && next.selector.pick === 'IT') {
    const { zones } = kindOfOperation(next);
    if (zones?.includes(last.selector.zone) ?? true)
      return [...before.slice(0, -1), { ...last, ...next, selector: last.selector }, ...others];
  }
  return [...before, next, ...others];
}

function stepsJoinedBy(others: string): Parser<Steps> {
  const then = either(means(', then', 'THEN'), alsoMeans(others, 'THEN'), alsoMeans('(to|in order to)', 'TO'));
  const more = (before: Steps): Parser<Steps> =>
    before.length >= MAX_OPERATIONS
      ? breaks(TOO_MANY_OPERATIONS, then)
      : chain(then, (link, { loose }) =>
          map(afterSteps(before, STEP), (steps) =>
            link === 'TO' ? paidFor(before, steps) : joined(before, steps, loose),
          ),
        );
  return checked(repeat(STEP, more, printSteps), (steps) =>
    steps.length > MAX_OPERATIONS ? TOO_MANY_OPERATIONS : null,
  );
}

export const STEPS = stepsJoinedBy('([,|;] [and] then|[,] and|,|;)');

/** In a list of modes, a bare comma or semicolon begins the next mode. */
const MODE = stepsJoinedBy('([,] [and] then|[,] and)');
const OR = either(pattern('; or'), alsoMeans('([,|;] or|,|;)', {}));
const CHOOSE_ONE = either(
  pattern('choose one:'),
  alsoMeans('(choose|pick) (one|1) [of the following] [:|-|,] [;]', {}),
);

const MODES = map(
  repeat(
    chain(CHOOSE_ONE, () => map(MODE, (mode) => [mode])),
    (modes) =>
      modes.length >= MAX_MODES ? breaks(TOO_MANY_MODES, OR) : chain(OR, () => map(MODE, (mode) => [...modes, mode])),
    (modes) => modes.map(printSteps).join('; '),
  ),
  (modes): Body | null => (modes.length > 1 ? { operations: [], modes } : null),
);

const TRAILING_IF = either(
  pattern('[,] [only] if {condition}', { condition: CONDITION }),
  pattern('[,] {condition}', { condition: UNLESS }),
);

/** "Draw a card if you control a Worm". The condition is checked first, so it cannot speak of what the step picks. */
const STEP_THEN_IF = loosely(
  chain(UNCONDITIONAL, (steps) => {
    const picks = steps.some((step) => 'selector' in step && isPick(step.selector));
    return map(picks ? withContext({ it: 'UNPICKED' }, TRAILING_IF) : TRAILING_IF, ({ condition }) =>
      withFirst(steps, { condition }),
    );
  }),
);

/** "Return up to two Viruses" is "you may" twice. A "no" skips what follows, so it must be the last step. */
const UP_TO: Parser<Steps> = (reader, at) => {
  const { tokens } = reader;
  const place = tokens.findIndex(({ key }, index) => index >= at && key === 'up' && tokens[index + 1]?.key === 'to');
  const [number] = place < 0 ? [] : NUMBER({ ...reader, trail: new Trail() }, place + 2);
  const token = tokens[place + 2];
  if (!number || !token) return [];
  const asOne = { ...reader, tokens: tokens.toSpliced(place, 3, { ...token, key: '1' }), trail: new Trail() };
  return STEPS(asOne, at).flatMap(({ value: steps, end }) => {
    const [last] = steps.filter(isTargeted);
    if (end <= place || last === undefined || last !== steps.at(-1) || steps.length + number.value - 1 > MAX_OPERATIONS)
      return [];
    const again = Array.from({ length: number.value }, (_, time): Operation => ({
      ...(time === 0 ? last : withoutCondition(last)),
      optional: true,
    }));
    return [{ value: [...steps.slice(0, -1), ...again], end: end + 2 }];
  });
};

function withoutCondition({ condition: _condition, ...step }: Operation): Operation {
  return step;
}

export const BODY: Parser<Body> = either(
  map(either(STEPS, STEP_THEN_IF, loosely(UP_TO)), (operations) => ({ operations })),
  MODES,
);

/** The first words of a body, by which one is recognised where it may not stand. */
export const BODY_OPENING = unoffered(either(OPERATION_TABLE.openings, pattern('(if|you may|choose one)')));

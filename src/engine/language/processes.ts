import { z } from 'zod';
import { MAX_OPERATIONS, PROGRAM_KINDS, type Body, type Head, type ProcessSentence } from '../cards/card.js';
import { capitalised } from '../words.js';
import {
  chain,
  checked,
  either,
  loosely,
  map,
  optional,
  succeed,
  unless,
  withContext,
  type Parser,
} from '../syntax/parser.js';
import { alsoMeans, means, pattern, wording } from '../syntax/pattern.js';
import { onlyFor } from '../syntax/table.js';
import { quoted } from './changes.js';
import { referencesAfterHead } from './references.js';
import { afterSteps, BODY, BODY_SHAPE, paidFor, printBody, STEPS, TOO_MANY_OPERATIONS } from './steps.js';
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

const HEAD = either<Head>(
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
      const paid = paidFor(cost, steps);
      return paid && { operations: [...cost, ...paid] };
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

export const HEADED_PROCESS = either(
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

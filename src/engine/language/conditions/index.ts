import type { Scope } from '../../state/process.js';
import { map, withContext, type Parser } from '../../syntax/parser.js';
import { wording } from '../../syntax/pattern.js';
import { Table } from '../../syntax/table.js';
import { attacked } from './attacked.js';
import { counters } from './counters.js';
import { inCombat } from './in-combat.js';
import { itIs } from './it-is.js';
import { leader } from './leader.js';
import { memory } from './memory.js';
import { moreThan } from './more-than.js';
import { otherwise } from './otherwise.js';
import { systemPoints } from './system-points.js';
import { thereAre } from './there-are.js';
import { thereIs } from './there-is.js';
import { thereIsNo } from './there-is-no.js';
import { turn } from './turn.js';
import { youAttacked } from './you-attacked.js';
import { youDid } from './you-did.js';
import { youDidNot } from './you-did-not.js';
import type { ConditionKind } from './kind.js';

/** To add a condition, write its file and name it here. */
const KINDS = [
  systemPoints,
  memory,
  thereIs,
  thereIsNo,
  thereAre,
  moreThan,
  leader,
  counters,
  turn,
  inCombat,
  attacked,
  youAttacked,
  itIs,
  youDid,
  youDidNot,
  otherwise,
] as const;

export type Condition = Parameters<(typeof KINDS)[number]['holds']>[0];

export const CONDITION_TABLE = new Table<Condition, ConditionKind<Condition>>(KINDS);

function parserOf(kinds: readonly ConditionKind<Condition>[]): Parser<Condition> {
  const { parser } = new Table<Condition, ConditionKind<Condition>>(kinds);
  return withContext(
    { inCondition: true },
    map(parser, ([condition]) => condition ?? null),
  );
}

/** What may follow "if" and "While". */
export const CONDITION = parserOf(CONDITION_TABLE.kinds.filter(({ type }) => type !== 'OTHERWISE'));
export const OTHERWISE = parserOf([CONDITION_TABLE.kindOf('OTHERWISE')]);

/** A designer's "unless …", as the condition under which the step or the sentence does apply. */
export const UNLESS = wording(
  'unless {condition}',
  { condition: CONDITION },
  ({ condition }) => CONDITION_TABLE.kindOf(condition.type).opposite?.(condition) ?? null,
);

export function holds(condition: Condition, scope: Scope): boolean {
  return CONDITION_TABLE.kindOf(condition.type).holds(condition, scope);
}

import type { Group } from '../cards/selector.js';
import { countIn } from '../rules/groups.js';
import { readIt } from '../rules/selectors.js';
import type { Scope } from '../state/process.js';
import { isProgram, totalMemory } from '../state/program.js';
import { onDesktop } from '../state/zones.js';
import { either, map, unless, type Parser } from '../syntax/parser.js';
import { alsoMeans, pattern, wording } from '../syntax/pattern.js';
import { Table, type Syntax } from '../syntax/table.js';
import { countedGroup } from './groups.js';
import { ruleAgainstIt, ruleAgainstThis, ruleInLasting, THIS_WORD } from './selectors.js';

/** What follows "for each". */
export type Count =
  | { readonly type: 'CARDS'; readonly group: Group }
  | { readonly type: 'COUNTERS' }
  | { readonly type: 'ITS_MEMORY' }
  | { readonly type: 'YOUR_MEMORY' };

interface CountKind<T extends Count> extends Syntax<T, Count> {
  count(count: T, scope: Scope): number;
}

type KindOf<Type extends Count['type']> = CountKind<Extract<Count, { type: Type }>>;

const MAX_COUNT = 99;
const ITS = "(its|their [total]|that (Virus's|Anti-Virus's|Program's|card's)) Memory";

const KINDS: [KindOf<'CARDS'>, KindOf<'COUNTERS'>, KindOf<'ITS_MEMORY'>, KindOf<'YOUR_MEMORY'>] = [
  {
    type: 'CARDS',
    phrase: '{group}',
    slots: { group: countedGroup(false) },
    wordings: ['of {group}'],
    meaning: 'The cards that fit. In a Hand or a Directory, only the bare noun "File" can be counted.',
    count: ({ group }, scope) => countIn(scope, group),
  },
  {
    type: 'COUNTERS',
    phrase: 'counter on this',
    slots: {},
    wordings: [wording('counter on {self}', { self: THIS_WORD }, () => ({ type: 'COUNTERS' }))],
    meaning: 'The counters on this Program.',
    forbidden: ruleAgainstThis,
    count: (_, scope) => countersOn(scope),
  },
  {
    type: 'ITS_MEMORY',
    phrase: 'point of its Memory',
    slots: {},
    wordings: [`[point] of ${ITS}`, '(point of Memory|Memory) (it has|it had)'],
    meaning: 'The total Memory of "it": current on a Desktop, and printed elsewhere. It reveals a hidden card.',
    forbidden: ruleAgainstIt,
    count: (_, scope) => totalMemory(scope.game, readIt(scope)),
  },
  {
    type: 'YOUR_MEMORY',
    phrase: 'point of your Memory',
    slots: {},
    wordings: ['[point of] Memory you have'],
    meaning: 'Your Memory.',
    forbidden: ruleInLasting,
    count: (_, { game, host }) => game.sides[host].memory,
  },
];

export const COUNT_TABLE = new Table<Count, CountKind<Count>>(KINDS);

const COUNT = map(COUNT_TABLE.parser, ([count]) => count ?? null);

export const FOR_EACH: Parser<Count> = either(
  map(pattern('for each {count}', { count: COUNT }), ({ count }) => count),
  wording('(for every|per) {count}', { count: COUNT }, ({ count }) => count),
);

/** "equal to the number of Bots", which is 1 for each. */
export const EQUAL_TO: Parser<Count> = either<Count>(
  wording('equal to the number of {count}', { count: COUNT }, ({ count }) => count),
  unless(ruleAgainstIt, alsoMeans(`equal to ${ITS}`, { type: 'ITS_MEMORY' })),
  alsoMeans('equal to your Memory', { type: 'YOUR_MEMORY' }),
);

export function countOf(count: Count, scope: Scope): number {
  return Math.min(MAX_COUNT, Math.max(0, COUNT_TABLE.kindOf(count.type).count(count, scope)));
}

/** None once the card has left the Desktop. */
export function countersOn({ game, source, process }: Scope): number {
  const program = process === null && isProgram(source) ? source : onDesktop(game, source.ref);
  return program?.counters ?? 0;
}

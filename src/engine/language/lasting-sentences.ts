import { z } from 'zod';
import { PROGRAM_KINDS, type LastingSentence } from '../cards/card.js';
import {
  chain,
  either,
  inContext,
  loosely,
  map,
  unless,
  unoffered,
  withContext,
  type Parser,
} from '../syntax/parser.js';
import { alsoMeans, pattern, wording } from '../syntax/pattern.js';
import { onlyFor } from '../syntax/table.js';
import { capitalised } from '../words.js';
import { BLOCK_LIMIT_TABLE, isBlockLimit } from './changes.js';
import { ROLE } from './conditions/in-combat.js';
import { CONDITION, CONDITION_TABLE, UNLESS, type Condition } from './conditions/index.js';
import { EFFECT_SCHEMA, LASTING_EFFECTS, printEffect, thisHas, type LastingEffect } from './lasting-effects.js';
import { afterCondition } from './steps.js';

/** Without its full stop. A card's own limit on blocking reads like a trait. */
export function printLasting({ condition, effect }: LastingSentence): string {
  if (condition) return `While ${CONDITION_TABLE.print(condition)}, ${printEffect(effect)}`;
  const [only, ...others] = effect.type === 'CHANGES' && effect.selector.pick === 'THIS' ? effect.changes : [];
  return only && isBlockLimit(only) && others.length === 0
    ? BLOCK_LIMIT_TABLE.print(only)
    : capitalised(printEffect(effect));
}

export const LASTING_SCHEMA = z.strictObject({
  type: z.literal('LASTING'),
  condition: CONDITION_TABLE.schema().optional(),
  effect: EFFECT_SCHEMA,
});

type Effects = readonly LastingEffect[];

function sentencesOf(effects: Effects, condition?: Condition): LastingSentence[] {
  return effects.map((effect) => ({ type: 'LASTING', ...(condition && { condition }), effect }));
}

const DURING = either<Condition>(
  alsoMeans('(during|on) your turn', { type: 'TURN', whose: 'FRIENDLY' }),
  alsoMeans("(during|on) your opponent's turn", { type: 'TURN', whose: 'ENEMY' }),
  alsoMeans('While attacking', { type: 'IN_COMBAT', role: 'ATTACKING' }),
  alsoMeans('While blocking', { type: 'IN_COMBAT', role: 'BLOCKING' }),
);
const WHILE = unless(
  (context) => onlyFor({ kinds: PROGRAM_KINDS, phrase: 'While …,' }, context),
  map(pattern('While {condition}', { condition: CONDITION }), ({ condition }) => condition),
);
const IF = wording('if {condition}', { condition: CONDITION }, ({ condition }) => condition);

/** After a Process, a sentence with "if" goes on with it. */
const LOOSE_CONDITION = inContext(({ before }) =>
  before.at(-1)?.type === 'PROCESS' ? either(WHILE, DURING, UNLESS) : either(WHILE, DURING, UNLESS, IF),
);

const isAboutThis = (effect: LastingEffect): boolean => effect.type === 'CHANGES' && effect.selector.pick === 'THIS';

/** "While attacking" speaks of whichever Programs the sentence changes. */
function conditional(effects: Effects, condition: Condition, saidOfThis: boolean): LastingSentence[] | null {
  if (condition.type !== 'IN_COMBAT' || saidOfThis || effects.every(isAboutThis))
    return sentencesOf(effects, condition);
  const [effect] = effects;
  if (effect?.type !== 'CHANGES' || effect.selector.combat) return null;
  return sentencesOf([{ ...effect, selector: { ...effect.selector, combat: condition.role } }]);
}

const IN_COMBAT = map(
  pattern('(While|When) [they are|it is] {role}', { role: ROLE.parser }),
  ({ role }): Condition => ({ type: 'IN_COMBAT', role }),
);
const [COMMA, MAYBE_COMMA] = [pattern(','), pattern('[,]')];
const ON_THE_DESKTOP = 'While this is (on (the|your) Desktop|in play)';

/** One that is of no use to this kind of Program is accepted too, since `this has "…"` is printed this way. */
const OWN_BLOCK_LIMIT = inContext(({ kinds }) =>
  kinds.includes('INPUT')
    ? BLOCK_LIMIT_TABLE.parser
    : either(BLOCK_LIMIT_TABLE.parser, unoffered(withContext({ kinds: PROGRAM_KINDS }, BLOCK_LIMIT_TABLE.parser))),
);

export const LASTING: Parser<readonly LastingSentence[]> = withContext(
  { part: 'LASTING', it: 'UNPICKED', itIsOther: false, leftBy: null, earlier: [] },
  either(
    map(LASTING_EFFECTS, (effects) => sentencesOf(effects)),
    map(OWN_BLOCK_LIMIT, (limits) => sentencesOf([thisHas(limits)])),
    chain(WHILE, (condition) =>
      chain(COMMA, () => map(afterCondition(condition, LASTING_EFFECTS), (effects) => sentencesOf(effects, condition))),
    ),
    loosely(
      chain(LOOSE_CONDITION, (condition) =>
        chain(MAYBE_COMMA, () =>
          map(afterCondition(condition, LASTING_EFFECTS), (effects) =>
            condition.type === 'IN_COMBAT' && !effects.every(isAboutThis) ? null : sentencesOf(effects, condition),
          ),
        ),
      ),
    ),
    loosely(
      chain(LASTING_EFFECTS, (effects) => {
        const condition = effects.every(isAboutThis) ? withContext({ it: 'THIS' }, LOOSE_CONDITION) : LOOSE_CONDITION;
        return either(
          map(IN_COMBAT, (said) => conditional(effects, said, false)),
          map(condition, (said) => (said.type === 'IN_COMBAT' ? null : conditional(effects, said, true))),
          map(WHILE, (said) => (said.type === 'IN_COMBAT' ? conditional(effects, said, true) : null)),
        );
      }),
    ),
    wording(
      `(${ON_THE_DESKTOP} , {effects}|{effects} ${ON_THE_DESKTOP})`,
      { effects: LASTING_EFFECTS },
      ({ effects }) => sentencesOf(effects),
    ),
  ),
);

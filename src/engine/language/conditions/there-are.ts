import type { Group, Whose } from '../../cards/selector.js';
import { countIn } from '../../rules/groups.js';
import { either, map, type Parser, type Rule } from '../../syntax/parser.js';
import { means, wording } from '../../syntax/pattern.js';
import { LOOSE_GROUP_PARTS, COUNTED, countedGroup, lawful, looseGroup } from '../groups.js';
import { withOpposite, NUMBER, THRESHOLD, meets, type Threshold } from '../numbers.js';
import type { Condition } from './index.js';
import type { ConditionKind } from './kind.js';

export interface ThereAre {
  readonly type: 'THERE_ARE';
  readonly threshold: Threshold;
  readonly group: Group;
}

const AT_LEAST_ONE: Threshold = { amount: 1, bound: 'OR_MORE' };
const NO: Threshold = { amount: 0, bound: 'OR_LESS' };

const HOW_MANY = either<{ threshold: Threshold; other?: true }>(
  map(THRESHOLD.parser, (threshold) => ({ threshold })),
  map(NUMBER, (amount) => ({ threshold: amount === 0 ? NO : { amount, bound: 'OR_MORE' } })),
  means('(a|an|any)', { threshold: AT_LEAST_ONE }),
  means('another', { threshold: AT_LEAST_ONE, other: true }),
  means('no', { threshold: NO }),
);

/** "You control two Worms", "your opponent has no cards in hand", or "there are three Viruses". */
function had(text: string, whose: Whose | null, howMany = HOW_MANY): Parser<Condition> {
  return lawful(
    wording(
      `${text} {howMany} {parts}`,
      { howMany, parts: LOOSE_GROUP_PARTS },
      ({ howMany: { threshold, other }, parts }): Condition | Rule | null => {
        const isOwned = whose === null || (parts.side ?? parts.whose ?? whose) === whose;
        const group =
          isOwned && !parts.pick && !parts.fromTop
            ? looseGroup({ ...(whose && { zone: 'DESKTOP', whose }), ...parts, ...(other && { other }) }, COUNTED)
            : null;
        if (group === null || 'message' in group) return group;
        if (threshold === NO) return { type: 'THERE_IS_NO', group };
        return threshold === AT_LEAST_ONE ? { type: 'THERE_IS', group } : { type: 'THERE_ARE', threshold, group };
      },
    ),
  );
}

const NOT_ANY = means('(a|an|any)', { threshold: NO });

export const thereAre: ConditionKind<ThereAre> = {
  type: 'THERE_ARE',
  phrase: 'there are {threshold} {group}',
  slots: { threshold: THRESHOLD, group: countedGroup(true) },
  wordings: [
    had('there (are|is)', null),
    had('you (control|have)', 'FRIENDLY'),
    had('(your opponent|they) (control|has|have)', 'ENEMY'),
    had('you do not (control|have)', 'FRIENDLY', NOT_ANY),
    had('your opponent does not (control|have)', 'ENEMY', NOT_ANY),
  ],
  meaning: 'That many cards fit. Also "or less".',
  opposite: withOpposite,
  holds: ({ threshold, group }, scope) => meets(countIn(scope, group), threshold),
  chance: 0.4,
};

import type { Whose } from '../../cards/selector.js';
import { wording } from '../../syntax/pattern.js';
import { LOOSE_WHOSE } from '../groups.js';
import { WHO_HAS, seatOf } from '../hosts.js';
import { withOpposite, THRESHOLD, thresholdOf, meets, type Threshold } from '../numbers.js';
import type { ConditionKind } from './kind.js';

export interface SystemPoints {
  readonly type: 'SYSTEM_POINTS';
  readonly who: Whose;
  readonly threshold: Threshold;
}

export const systemPoints: ConditionKind<SystemPoints> = {
  type: 'SYSTEM_POINTS',
  phrase: '{who} {threshold} System Points',
  slots: { who: WHO_HAS, threshold: THRESHOLD },
  wordings: [
    wording('{who} {threshold} [left]', { who: WHO_HAS.parser, threshold: thresholdOf('System Points') }, (fields) => ({
      type: 'SYSTEM_POINTS',
      ...fields,
    })),
    wording(
      '{who} System Points (are|is) [at] {threshold}',
      { who: LOOSE_WHOSE, threshold: THRESHOLD.parser },
      (fields) => ({ type: 'SYSTEM_POINTS', ...fields }),
    ),
  ],
  meaning: 'Also "your opponent has", and "or less".',
  opposite: withOpposite,
  holds: ({ who, threshold }, scope) => meets(scope.game.sides[seatOf(who, scope)].systemPoints, threshold),
  chance: 0.4,
};

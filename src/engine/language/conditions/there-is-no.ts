import type { Group } from '../../cards/selector.js';
import { countIn } from '../../rules/groups.js';
import { wording } from '../../syntax/pattern.js';
import { LOOSE_PLACE, COUNTED, countedGroup, looseGroup } from '../groups.js';
import type { ConditionKind } from './kind.js';

export interface ThereIsNo {
  readonly type: 'THERE_IS_NO';
  readonly group: Group;
}

export const thereIsNo: ConditionKind<ThereIsNo> = {
  type: 'THERE_IS_NO',
  phrase: 'there is no {group}',
  slots: { group: countedGroup(false) },
  wordings: [
    'there are no {group}',
    wording('{place} is empty', { place: LOOSE_PLACE }, ({ place }) => {
      const group = looseGroup({ ...place, noun: 'FILE' }, COUNTED);
      return group && 'zone' in group ? { type: 'THERE_IS_NO', group } : null;
    }),
  ],
  meaning: 'No card fits.',
  opposite: ({ group }) => ({ type: 'THERE_IS', group }),
  holds: ({ group }, scope) => countIn(scope, group) === 0,
  chance: 0.3,
};

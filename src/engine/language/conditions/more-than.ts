import type { Group, Whose } from '../../cards/selector.js';
import { countIn } from '../../rules/groups.js';
import { either, type Parser } from '../../syntax/parser.js';
import { means, wording } from '../../syntax/pattern.js';
import { LOOSE_GROUP_PARTS, COUNTED, countedGroup, looseGroup } from '../groups.js';
import type { ConditionKind } from './kind.js';

export interface MoreThan {
  readonly type: 'MORE_THAN';
  readonly group: Group;
  readonly than: Group;
}

function compared(subject: string, object: string, whose: Whose): Parser<MoreThan> {
  const more = either(means('more', true), means('less', false));
  return wording(
    `${subject} (control|has|have) {more} {parts} than ${object} [do|does]`,
    { more, parts: LOOSE_GROUP_PARTS },
    ({ more: isMore, parts }) => {
      const group =
        parts.side || parts.pick || parts.fromTop ? null : looseGroup({ zone: 'DESKTOP', ...parts, whose }, COUNTED);
      if (group === null || 'message' in group) return null;
      const theirs: Group = { ...group, side: whose === 'FRIENDLY' ? 'ENEMY' : 'FRIENDLY' };
      return { type: 'MORE_THAN', group: isMore ? group : theirs, than: isMore ? theirs : group };
    },
  );
}

export const moreThan: ConditionKind<MoreThan> = {
  type: 'MORE_THAN',
  phrase: 'there are more {group} than {than}',
  slots: { group: countedGroup(true), than: countedGroup(true) },
  wordings: [compared('you', 'your opponent', 'FRIENDLY'), compared('your opponent', 'you', 'ENEMY')],
  meaning: 'More cards fit the first group than the second.',
  holds: ({ group, than }, scope) => countIn(scope, group) > countIn(scope, than),
  chance: 0.35,
};

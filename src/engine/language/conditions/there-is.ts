import { isHidden, type Group } from '../../cards/selector.js';
import { countIn } from '../../rules/groups.js';
import { either, map, unoffered } from '../../syntax/parser.js';
import { pattern } from '../../syntax/pattern.js';
import type { Slot } from '../../syntax/table.js';
import { withArticle } from '../descriptions.js';
import { countedGroup, printGroup } from '../groups.js';
import type { ConditionKind } from './kind.js';

export interface ThereIs {
  readonly type: 'THERE_IS';
  readonly group: Group;
}

const GROUP = countedGroup(false);

const A_GROUP: Slot<Group> = {
  ...GROUP,
  parser: either(
    map(
      pattern('{article} {group}', { article: either(pattern('a'), unoffered(pattern('an'))), group: GROUP.parser }),
      ({ group }) => group,
    ),
    unoffered(
      map(pattern('another {group}', { group: GROUP.parser }), ({ group }) =>
        isHidden(group.zone) ? null : { ...group, other: true },
      ),
    ),
  ),
  placeholder: 'a …',
  print: (group) => withArticle(printGroup(group)),
};

export const thereIs: ConditionKind<ThereIs> = {
  type: 'THERE_IS',
  phrase: 'there is {group}',
  slots: { group: A_GROUP },
  wordings: ['{group} is on the Desktop'],
  meaning: 'At least one card fits.',
  opposite: ({ group }) => ({ type: 'THERE_IS_NO', group }),
  holds: ({ group }, scope) => countIn(scope, group) > 0,
  chance: 0.6,
};

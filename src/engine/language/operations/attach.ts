import { isPick, type Selector } from '../../cards/selector.js';
import { leaveChain } from '../../rules/chain.js';
import { givenBy, withGiven } from '../../rules/giving.js';
import { detach } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { asFile } from '../../state/program.js';
import { changePrograms, onDesktop } from '../../state/zones.js';
import { either, map, succeed, unoffered } from '../../syntax/parser.js';
import { pattern } from '../../syntax/pattern.js';
import type { Slot } from '../../syntax/table.js';
import { CHANGES, printChanges, worthOfChanges, type Change } from '../changes.js';
import { PROGRAMS, ruleAfterLeaving } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface Attach {
  readonly type: 'ATTACH';
  readonly selector: Selector;
  readonly changes: readonly Change[];
}

const GIVING: Slot<readonly Change[]> = {
  ...CHANGES,
  parser: either(
    map(pattern(', giving it {changes}', { changes: CHANGES.parser }), ({ changes }) => changes),
    unoffered(succeed([])),
  ),
  placeholder: ', giving it a change',
  print: (changes) => (changes.length > 0 ? `, giving it ${printChanges(changes)}` : ''),
};

export const attach: OperationKind<Attach> = {
  type: 'ATTACH',
  phrase: 'attach this to {selector}{changes}',
  slots: { selector: PROGRAMS, changes: GIVING },
  wordings: ['(attach|equip) [this|it] to {selector} {changes}'],
  meaning:
    'The Program has the change while this is attached. An Input stays with it, and a Program stays on its Desktop. When that Program leaves, this goes to the Recycle Bin.',
  forbidden: ruleAfterLeaving,
  zones: ['DESKTOP'],
  /** It can never be attached to itself, so a designer need not say "other". */
  simplify: (operation, { loose, kinds }) =>
    loose && !kinds.includes('INPUT') && isPick(operation.selector)
      ? { ...operation, selector: { ...operation.selector, other: true } }
      : null,
  run({ changes }, { game, source, cards }) {
    const bearerRef = cards.find(({ ref }) => ref !== source.ref)?.ref ?? null;
    if (bearerRef === null) return false;
    if (source.card.kind === 'INPUT') {
      if (!leaveChain(game, source, null)) return false;
    } else {
      const attachment = onDesktop(game, source.ref);
      if (attachment === undefined) return false;
      detach(game, attachment);
      changePrograms(game, [attachment], () => ({ attachedTo: bearerRef }));
    }

    const bearer = onDesktop(game, bearerRef);
    if (bearer === undefined) return false;
    changePrograms(game, [bearer], ({ attachments, given }) => ({
      attachments: [...attachments, asFile(source)],
      given: withGiven(given, givenBy(game, changes, { until: null, from: source.ref })),
    }));
    emit(game, { type: 'ATTACHED', seat: bearer.owner, source, cards: [bearer], changes });
    return true;
  },
  worth: () => 1,
  favour: ({ changes }, kind) => Math.sign(worthOfChanges(changes, kind === 'VIRUS')),
};

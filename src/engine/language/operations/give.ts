import { THIS, type Selector } from '../../cards/selector.js';
import { givenBy, withGiven } from '../../rules/giving.js';
import { byOwner } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { opponentOf } from '../../state/seat.js';
import { asFile } from '../../state/program.js';
import { changePrograms, programsAmong } from '../../state/zones.js';
import { either } from '../../syntax/parser.js';
import { means, wording } from '../../syntax/pattern.js';
import {
  CHANGES,
  DURATION,
  PREDICATES,
  STATED_DURATION,
  MAX_CHANGES,
  multiplyChanges,
  worthOfChanges,
  type Change,
  type Duration,
} from '../changes.js';
import { FOR_EACH } from '../counts.js';
import { NUMBER, SIGNED_AMOUNT } from '../numbers.js';
import { PROGRAMS, SUBJECT } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface Give {
  readonly type: 'GIVE';
  readonly selector: Selector;
  readonly changes: readonly Change[];
  readonly until: Duration;
}

/** "Terminate it at the end of the turn" gives it a Process that does so. */
const AT_END_OF_TURN = wording(
  "{type} {selector} [to (your|its owner's) Hand] at [the] end of [the|this] turn",
  {
    type: either(means('(Terminate|sacrifice)', 'TERMINATE'), means('Buffer', 'BUFFER'), means('Archive', 'ARCHIVE')),
    selector: SUBJECT,
  },
  ({ type, selector }): Give => {
    const sentence = { type: 'PROCESS', trigger: 'EVERY_END_PHASE', operations: [{ type, selector: THIS }] } as const;
    return { type: 'GIVE', selector, changes: [{ type: 'PROCESS', sentence }], until: 'FOR_GOOD' };
  },
);

const SAID = { selector: SUBJECT, changes: PREDICATES, until: DURATION.parser };

export const give: OperationKind<Give> = {
  type: 'GIVE',
  phrase: 'give {selector} {changes}{until}',
  slots: { selector: PROGRAMS, changes: CHANGES, until: DURATION },
  wordings: [
    'give {changes} to {selector} {until}',
    AT_END_OF_TURN,
    wording('[have] {selector} {changes} {until}', SAID, (fields) => ({ type: 'GIVE', ...fields })),
    wording('{until} , {selector} {changes}', { ...SAID, until: STATED_DURATION }, (fields) => ({
      type: 'GIVE',
      ...fields,
    })),
    wording(
      '{selector} {changes} {forEach} {until}',
      { ...SAID, forEach: FOR_EACH, until: STATED_DURATION },
      (fields) => multiplyChanges(fields.changes, 1) && { type: 'GIVE', ...fields },
    ),
    wording(
      '{selector} {changes} {until} and {more} {moreUntil}',
      { ...SAID, until: STATED_DURATION, more: PREDICATES, moreUntil: STATED_DURATION },
      ({ selector, changes, until, more, moreUntil }) =>
        until === moreUntil && changes.length + more.length <= MAX_CHANGES
          ? { type: 'GIVE', selector, changes: [...changes, ...more], until }
          : null,
    ),
    wording(
      'put {count} {amount} Memory counter on {selector}',
      { count: either(NUMBER, means('a', 1)), amount: SIGNED_AMOUNT.parser, selector: PROGRAMS.parser },
      ({ count, amount, selector }) =>
        Math.abs(count * amount) > 9
          ? null
          : { type: 'GIVE', selector, changes: [{ type: 'MEMORY', amount: count * amount }], until: 'FOR_GOOD' },
    ),
    wording('silence {selector} {until}', { selector: PROGRAMS.parser, until: DURATION.parser }, (fields) => ({
      type: 'GIVE',
      changes: [{ type: 'TRAIT', trait: 'LOSES_TEXT' }],
      ...fields,
    })),
  ],
  meaning:
    'Programs have the change for good, "this turn", or "until your next turn". It ends when they leave the Desktop.',
  zones: ['DESKTOP'],
  /** A change of Memory for this turn has an operation of its own. */
  simplify({ changes, until, ...rest }) {
    const [only] = changes;
    return changes.length === 1 && only?.type === 'MEMORY' && until === 'THIS_TURN'
      ? { ...rest, type: 'CHANGE_MEMORY', amount: only.amount }
      : null;
  },
  multiply(operation, times) {
    const changes = multiplyChanges(operation.changes, times);
    return changes && { ...operation, changes };
  },
  run({ changes, until }, { game, source, host, cards }) {
    const ends = until === 'THIS_TURN' ? 'NEXT_END' : until === 'YOUR_NEXT_TURN' ? opponentOf(host) : null;
    const more = givenBy(game, changes, { until: ends, from: null });
    changePrograms(game, programsAmong(cards), ({ given }) => ({ given: withGiven(given, more) }));
    byOwner(cards, host, (seat, owned) =>
      emit(game, { type: 'GIVEN', seat, source, cards: owned.map(asFile), changes, until }),
    );
    return cards.length > 0;
  },
  worth: ({ until }) => (until === 'FOR_GOOD' ? 1 : 0.5),
  favour: ({ changes }, kind) => Math.sign(worthOfChanges(changes, kind === 'VIRUS')),
};

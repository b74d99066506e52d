import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Selector } from '../../cards/selector.js';
import { byOwner, moveCards } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { refsOf } from '../../state/refs.js';
import { changePrograms, onDesktop } from '../../state/zones.js';
import { PROGRAMS, ruleAfterLeaving } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface ArchiveUntil {
  readonly type: 'ARCHIVE_UNTIL';
  readonly selector: Selector;
}

export const archiveUntil: OperationKind<ArchiveUntil> = {
  type: 'ARCHIVE_UNTIL',
  phrase: 'Archive {selector} until this leaves the Desktop',
  slots: { selector: PROGRAMS },
  wordings: [
    'Archive {selector} (until this leave [play]|(while|[for] as long as) this (is|remain|stay) (on the Desktop|in play))',
  ],
  meaning:
    "Other Programs go to the Archive, and return to their owner's Desktop, without being uploaded, when this leaves.",
  kinds: PROGRAM_KINDS,
  // After leaving, such Processes could also bring each other's cards back for ever.
  forbidden: ruleAfterLeaving,
  zones: ['DESKTOP'],
  run(_, { game, source, host, cards }) {
    const holder = onDesktop(game, source.ref);
    const held = cards.filter((file) => file !== holder);
    if (holder === undefined || held.length === 0) return false;
    const refs = refsOf(held.filter(({ created }) => !created));
    changePrograms(game, [holder], ({ holding }) => ({ holding: [...new Set([...holding, ...refs])] }));
    byOwner(held, host, (seat, owned) => emit(game, { type: 'ARCHIVED', seat, source, cards: owned }));
    moveCards(game, held, 'archive');
    return true;
  },
  worth: () => 0.7 * AVERAGE_CARD,
};

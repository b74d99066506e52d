import { ZONES, type Selector } from '../../cards/selector.js';
import { upload as uploadCards, whyNotUpload } from '../../rules/uploads.js';
import { emit } from '../../state/game.js';
import { cardsIn } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface Upload {
  readonly type: 'UPLOAD';
  readonly selector: Selector;
}

const FROM = ZONES.filter((zone) => zone !== 'DESKTOP');

export const upload: OperationKind<Upload> = {
  type: 'UPLOAD',
  phrase: 'Upload {selector}',
  slots: { selector: cardsIn(FROM, { zone: 'HAND', whose: 'FRIENDLY', from: true }) },
  wordings: [
    '[you] (Upload|reupload|play) {selector} [again] [under your control]',
    '[you] (Upload|Buffer|put|move) {selector} [back] (to|onto|into|on) ((the|your) Desktop|play) [under your control]',
  ],
  meaning:
    'Cards go to your Desktop, in any phase, and trigger. It skips Inputs, and cards already uploaded this turn.',
  zones: FROM,
  run(_, { game, source, host, cards }) {
    const files = cards.filter((file) => whyNotUpload(game, file) === null);
    if (files.length === 0) return false;
    emit(game, { type: 'UPLOADED', seat: host, source, cards: files });
    uploadCards(game, host, files);
    return true;
  },
  worth: ({ selector }) => (selector.zone === 'HAND' ? 0.4 : AVERAGE_CARD),
  favour: () => 'ITS_HOST',
};

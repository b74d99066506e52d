import { PASS, type Action } from '../../engine/index.js';
import { activations, commands } from '../bot/activations.js';
import { candidates, uploads } from '../bot/candidates.js';
import { blockWith } from '../bot/default-action.js';
import { distinct } from '../bot/ranking.js';
import { among, type Situation } from '../bot/situation.js';

const MAX_CANDIDATES = 24;

/** What else than `action` deserves a search: the normal bot's candidates, and those that its rules of thumb rule out. */
export function rivalsOf(action: Action, situation: Situation): Action[] {
  const actions = [action, ...candidates(situation), ...further(situation)];
  return distinct(actions, (each) => JSON.stringify(each)).slice(1, MAX_CANDIDATES);
}

function further(situation: Situation): Action[] {
  const { kind, own, enemy, options } = situation;
  switch (kind) {
    case 'UPLOAD':
      return [PASS, ...uploads(situation), ...commands(situation)];
    case 'BLOCK':
      return distinct(among(own.desktop, options.block?.antiViruses ?? []), ({ card }) => card.code).map((blocker) =>
        blockWith(blocker, among(enemy.desktop, options.block?.viruses ?? [])),
      );
    case 'FREE_MEMORY':
      return distinct(among(own.desktop, options.free), ({ card }) => card.code).map(({ ref }) => ({
        free: { virus: ref },
      }));
    default:
      return activations(situation);
  }
}

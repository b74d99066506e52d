import { PASS, type Action, type View } from '../engine/index.js';
import { defaultAction } from './bot/default-action.js';
import { chooseAction } from './bot/index.js';
import { situationIn } from './bot/situation.js';
import { seededRandom } from './random.js';

const THINKS = 0.2;
const FORGETS_TO_BLOCK = 0.4;

/** A beginner: it uploads and attacks, but seldom looks ahead, and often lets an attack through. */
export function easyAction(view: View): Action {
  const situation = situationIn(view);
  const random = seededRandom(`${view.version} ${situation.own.hand?.[0]?.ref}`);
  if (situation.kind === 'BLOCK' && random() < FORGETS_TO_BLOCK) return PASS;
  return random() < THINKS ? chooseAction(view) : defaultAction(situation);
}

import { suppose, type Action, type View } from '../../engine/index.js';
import { candidates } from './candidates.js';
import { defaultAction } from './default-action.js';
import { leadOf, scoreAfterRollout, type Lead } from './rollout.js';
import { situationIn } from './situation.js';
import { best } from './ranking.js';

/** Bounds the time that one decision can take, whatever the cards. */
const MAX_CANDIDATES = 16;

/**
 * The bot's answer to the prompt in `view`, which must be that of the Host who is asked. It tries a few promising
 * actions in the engine itself, so it plays cards that it has never seen, and keeps the one that turns out best.
 * The same view always gives the same action.
 */
export function chooseAction(view: View): Action {
  return chooseBy(leadOf, view);
}

export function chooseBy(lead: Lead, view: View): Action {
  const situation = situationIn(view);
  const actions = candidates(situation).slice(0, MAX_CANDIDATES);
  if (actions.length === 1) return defaultAction(situation);

  const game = suppose(view);
  return (
    best(actions, (action) => scoreAfterRollout(game, situation.own.seat, action, lead)) ?? defaultAction(situation)
  );
}

import { after, DAY } from '../../../platform/time/durations.js';
import type { Paired, Seeded } from './standings.js';

export const LADDER_REACH = 3;
const CHALLENGES_A_DAY = 10;

type Challenge = Paired & { readonly challengedAt: Date | null };

/** Why one Host cannot challenge another, or null if they can. `entrants` are in the ladder's order. */
export function whyNoChallenge(
  [challengerId, defenderId]: readonly [string, string],
  entrants: readonly Seeded[],
  challenges: readonly Challenge[],
  now: Date,
): string | null {
  const ladder = entrants.filter(({ playing }) => playing).map(({ id }) => id);
  const [own, theirs] = [ladder.indexOf(challengerId), ladder.indexOf(defenderId)];
  if (own === -1 || theirs === -1) return 'Both of you must be on the ladder.';
  if (theirs >= own || own - theirs > LADDER_REACH)
    return `You can challenge a Host up to ${LADDER_REACH} places above you.`;

  const busy = challenges.filter(({ outcome }) => outcome === null).flatMap(({ hostIds }) => hostIds);
  if (busy.includes(challengerId) || busy.includes(defenderId))
    return 'One of you is already playing a match on this ladder.';

  // A challenge cannot be declined, so it must not be a way to pester.
  const since = after(now, -DAY);
  const recent = challenges.filter(
    ({ hostIds, challengedAt }) => hostIds[0] === challengerId && challengedAt && challengedAt > since,
  );
  if (recent.some(({ hostIds }) => hostIds[1] === defenderId))
    return 'You can challenge the same Host only once a day.';
  return recent.length >= CHALLENGES_A_DAY ? `You can make ${CHALLENGES_A_DAY} challenges a day.` : null;
}

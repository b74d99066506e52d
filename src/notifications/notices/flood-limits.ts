import type { Limit } from '../../accounts/auth/throttle.js';
import { DAY } from '../../platform/time/durations.js';
import type { Notice } from './notice.js';

/**
 * A stranger can cause a challenge at will, an opponent an offer of a draw with every action, and anyone a message in
 * each room that they share. Each `channel` is counted by itself.
 */
export function limitsOn(notice: Notice, channel: string): Limit[] {
  if ('room' in notice) return [{ key: `${notice.kind}-${channel} ${notice.host.id}`, max: 20, window: DAY }];
  if (!('opponent' in notice)) return [];
  const { kind, host, opponent } = notice;
  if (kind === 'DRAW_OFFERED') return [{ key: `draw-${channel} ${host.id} ${opponent.id}`, max: 3, window: DAY }];
  if (kind !== 'CHALLENGE_RECEIVED') return [];
  return [
    { key: `challenge-${channel} ${host.id} ${opponent.id}`, max: 5, window: DAY },
    { key: `challenge-${channel} ${host.id}`, max: 30, window: DAY },
  ];
}

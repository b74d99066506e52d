import { communityWording } from './community-wording.js';
import type { MatchNotice, Notice } from './notice.js';

/** A notice as people read it, in plain text. */
export interface Wording {
  readonly headline: string;
  /** The sentences of what has happened, oldest first. */
  readonly recap: string[];
  /** By when to act. */
  readonly due: string | null;
  readonly link: string;
}

const DATE_TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeStyle: 'short', timeZone: 'UTC' });

export function wordingOf(notice: Notice, publicUrl: string): Wording {
  if (!('opponent' in notice)) {
    const { path, ...words } = communityWording(notice);
    return { ...words, due: null, link: `${publicUrl}${path}` };
  }
  const recap = (notice.events ?? []).map(({ text }) => text);
  if ('challenge' in notice) {
    const { opponent, challenge } = notice;
    const link = `${publicUrl}/challenges/${challenge.id}`;
    if (notice.kind === 'CHALLENGE_DECLINED') {
      return { headline: `${opponent.username} declines your challenge`, recap, due: null, link };
    }
    const due = `Answer by ${formatTime(challenge.expiresAt)}.`;
    return { headline: `${opponent.username} challenges you to a match`, recap, due, link };
  }
  const { id, deadline } = notice.match;
  const due = deadline && `Move by ${formatTime(deadline)}.`;
  return { headline: headlineOf(notice), recap, due, link: `${publicUrl}/matches/${id}` };
}

function headlineOf(notice: MatchNotice): string {
  const opponent = notice.opponent.username;
  switch (notice.kind) {
    case 'YOUR_MOVE':
      return `Your move against ${opponent}`;
    case 'TIME_RUNNING_LOW':
      return `Your time is running low against ${opponent}`;
    case 'MATCH_STARTED':
      return `Your match against ${opponent} has started`;
    case 'DRAW_OFFERED':
      return `${opponent} offers you a draw`;
    case 'DRAW_DECLINED':
      return `${opponent} declines your offer of a draw`;
    case 'MATCH_OVER':
      return outcomeOf(notice.match, opponent);
  }
}

function outcomeOf({ result, you }: MatchNotice['match'], opponent: string): string {
  if (!result?.winner) {
    return `Your match against ${opponent} ${result?.reason === 'ABORTED' ? 'was aborted' : 'is a draw'}`;
  }
  const manner = result.reason === 'TIMED_OUT' ? ' on time' : result.reason === 'CONCEDED' ? ' by concession' : '';
  return `You ${result.winner === you ? 'won' : 'lost'} against ${opponent}${manner}`;
}

function formatTime(time: string): string {
  return `${DATE_TIME.format(new Date(time))} UTC`;
}

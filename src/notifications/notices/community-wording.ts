import { counted } from '../../engine/index.js';
import type { CommunityNotice, MessageNotice, PairingResult } from './notice.js';

const PLACES_NAMED = 10;

const PAGES = {
  MATCH: 'matches',
  SPECTATORS: 'matches',
  TOURNAMENT: 'tournaments',
  CLUB: 'clubs',
  ANNOUNCEMENTS: 'clubs',
} as const;

export function communityWording(notice: CommunityNotice): { headline: string; recap: string[]; path: string } {
  if ('room' in notice) {
    const { room, message } = notice;
    // Quoted, so that no line of a mail can pass for the server's own.
    const recap = message.text?.split('\n').map((line) => `> ${line}`) ?? [];
    // With its own fragment, a push about a message does not replace one about a move.
    const part = room.kind === 'ANNOUNCEMENTS' ? 'announcements' : 'chat';
    return { headline: messageHeadline(notice), recap, path: `/${PAGES[room.kind]}/${room.id}#${part}` };
  }
  const { id, name } = notice.tournament;
  const path = `/tournaments/${id}`;
  switch (notice.kind) {
    case 'ENTRY_ACCEPTED':
      return { headline: `You are accepted into ${name}`, recap: [], path };
    case 'CLUB_RESULT':
      return { headline: `${name}, round ${notice.pairing.round}: ${resultOf(notice.pairing)}`, recap: [], path };
    case 'CLUB_TOURNAMENT_OVER': {
      const recap = notice.standings
        .slice(0, PLACES_NAMED)
        .map(({ rank, host, points }) => `${rank}. ${host.username}, ${counted(points, 'point')}`);
      return { headline: `${name} is over`, recap, path };
    }
  }
}

function messageHeadline({ room, message: { author } }: MessageNotice): string {
  if (room.kind === 'ANNOUNCEMENTS') return `${author.username} made an announcement to ${room.name}`;
  return `${author.username} wrote ${room.kind === 'MATCH' ? 'to you in your match' : `in ${room.name}`}`;
}

function resultOf({ hosts, winner, outcome }: PairingResult): string {
  const names = hosts.filter(({ id }) => id !== winner?.id).map(({ username }) => username);
  if (winner === null && outcome === 'FORFEIT') return `${names.join(' and ')} both forfeited`;
  const manner = outcome === 'FORFEIT' ? ' by forfeit' : outcome === 'RULED' ? ' by a ruling' : '';
  return `${winner ? `${winner.username} beat ${names.join()}` : `${names.join(' and ')} drew`}${manner}`;
}

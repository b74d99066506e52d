import type { Host } from '../../accounts/account.shapes.js';
import { withoutMessageText, type Notice, type NoticeKind } from '../notices/notice.js';
import { wordingOf, type Wording } from '../notices/wording.js';
import type { WebhookFormat } from './webhook.shapes.js';

export const EVENT_TYPES: Record<NoticeKind, string> = {
  YOUR_MOVE: 'match.your_move',
  TIME_RUNNING_LOW: 'match.time_running_low',
  CHALLENGE_RECEIVED: 'challenge.received',
  MATCH_STARTED: 'match.started',
  MATCH_OVER: 'match.over',
  DRAW_OFFERED: 'match.draw_offered',
  DRAW_DECLINED: 'match.draw_declined',
  CHALLENGE_DECLINED: 'challenge.declined',
  MESSAGE_RECEIVED: 'message.received',
  CLUB_ANNOUNCEMENT: 'club.announcement',
  ENTRY_ACCEPTED: 'tournament.entry_accepted',
  CLUB_RESULT: 'club.result',
  CLUB_TOURNAMENT_OVER: 'club.tournament_over',
};
export const TEST_EVENT_TYPE = 'webhook.test';

/** Discord's limit, which suits Slack too. */
const CHAT_LENGTH = 2000;
const DISCORD_SUPPRESS_EMBEDS = 4;
const SLACK_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

interface StandardEvent {
  readonly type: string;
  readonly timestamp: string;
  readonly data: object;
}

export function noticeBody(format: WebhookFormat, notice: Notice, publicUrl: string): string {
  const { id: _id, at, publicEvents = notice.events, ...data } = notice;
  // Others may read a chat channel, so it is told only what a spectator sees.
  const events = publicEvents?.filter(({ type }) => type !== 'DREW');
  return body(
    format,
    { type: EVENT_TYPES[notice.kind], timestamp: at, data },
    wordingOf({ ...withoutMessageText(notice), events }, publicUrl),
  );
}

export function testBody(format: WebhookFormat, host: Host, at: Date, publicUrl: string): string {
  const event = { type: TEST_EVENT_TYPE, timestamp: at.toISOString(), data: { host } };
  const headline = `This webhook of ${host.username}'s works`;
  return body(format, event, { headline, recap: [], due: null, link: `${publicUrl}/settings` });
}

function body(format: WebhookFormat, event: StandardEvent, wording: Wording): string {
  switch (format) {
    case 'STANDARD':
      return JSON.stringify({ ...event, data: { ...event.data, text: wording.headline, url: wording.link } });
    case 'DISCORD': {
      const content = chatMessage(wording, (text) => text.replace(/[\\*_~`|<>[\]#-]/g, '\\$&'));
      return JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: DISCORD_SUPPRESS_EMBEDS });
    }
    case 'SLACK': {
      const text = chatMessage(wording, (plain) => plain.replace(/[&<>]/g, (sign) => SLACK_ENTITIES[sign] ?? sign));
      return JSON.stringify({ text, mrkdwn: false, unfurl_links: false });
    }
  }
}

/** If the recap is too long, its oldest sentences are dropped. */
function chatMessage({ headline, recap, due, link }: Wording, escape: (text: string) => string): string {
  // Services that copy these formats mention by a bare @name, which a zero-width space breaks.
  const sanitise = (text: string): string => escape(text).replaceAll('@', '@\u200b');
  const opening = sanitise(`${headline}.`);
  const closing = due === null ? link : `${due}\n${link}`;

  const lines: string[] = [];
  let room = CHAT_LENGTH - `${opening}\n…\n${closing}`.length;
  for (const sentence of recap.map(sanitise).reverse()) {
    room -= sentence.length + 1;
    lines.unshift(room < 0 ? '…' : sentence);
    if (room < 0) break;
  }
  return [opening, ...lines, closing].join('\n');
}

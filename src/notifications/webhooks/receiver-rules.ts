import type { IncomingHttpHeaders } from 'node:http';
import { DAY, MINUTE, SECOND } from '../../platform/time/durations.js';
import { VERSION } from '../../platform/version.js';
import type { WebhookFormat } from './webhook.shapes.js';

/* What Standard Webhooks, Discord and Slack each ask of a sender. */

const TOO_MANY_REQUESTS = 429;
const UNSTATED_PAUSE = MINUTE;
const LONGEST_PAUSE = DAY;

/** The statuses that say that a webhook is deleted. Discord bans an address that goes on calling. */
const GONE: Record<WebhookFormat, number[]> = { STANDARD: [410], DISCORD: [401, 404, 410], SLACK: [404, 410] };

export function isGone(format: WebhookFormat, status: number | null): boolean {
  return status !== null && GONE[format].includes(status);
}

/** Without `wait`, Discord answers 204 even for a message that it then drops. */
export function addressFor(format: WebhookFormat, url: string): URL {
  const address = new URL(url);
  if (format === 'DISCORD') address.searchParams.set('wait', 'true');
  return address;
}

export function userAgentFor(format: WebhookFormat, publicUrl: string): string {
  return format === 'DISCORD' ? `DiscordBot (${new URL(publicUrl).origin}, ${VERSION})` : 'system-ccg';
}

/** For how many milliseconds an answer asks not to be called again; 0 if it does not. */
export function pauseAskedBy(status: number, headers: IncomingHttpHeaders, now: Date): number {
  // Discord tells of a limit before it is exceeded.
  const untilRefill = headers['x-ratelimit-remaining'] === '0' ? headers['x-ratelimit-reset-after'] : undefined;
  const stated = String((status >= 400 ? headers['retry-after'] : undefined) ?? untilRefill ?? '');
  const pause = /^\d+(?:\.\d+)?$/.test(stated) ? Number(stated) * SECOND : Date.parse(stated) - now.getTime();
  if (Number.isNaN(pause)) return status === TOO_MANY_REQUESTS ? UNSTATED_PAUSE : 0;
  return Math.min(Math.max(pause, 0), LONGEST_PAUSE);
}

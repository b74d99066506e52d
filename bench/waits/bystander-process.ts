// The process behind `Bystander`. It sends a request, pauses, and sends the next.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MatchDriver } from '../ours/match-driver.js';
import { HttpClient } from '../support/http-client.js';
import { timed } from '../support/timed.js';
import type { PlayCommand, PlayReport } from './bystander.js';

const PAUSE_MS = 10;

async function playUntilStopped({ port, matches }: PlayCommand): Promise<PlayReport> {
  const stop = new AbortController();
  process.once('message', () => stop.abort());
  const http = new HttpClient(port);
  const waits: number[] = [];

  for (const [index, { id, hosts }] of matches.entries()) {
    const match = new MatchDriver(http, id, hosts);
    while (!match.isOver) {
      const seat = match.seatToFetch;
      waits.push(await (seat ? timed(() => match.open(seat)) : match.act()));
      if (waits.length === 1) process.send?.('playing');
      if (stop.signal.aborted) return { waits, matchesBegun: index + 1 };
      await sleep(PAUSE_MS);
    }
  }
  throw new Error('The bystander has run out of matches.');
}

process.send?.('ready');
for (;;) {
  const [command] = (await once(process, 'message')) as [PlayCommand];
  process.send?.(await playUntilStopped(command));
}

import { DAY, SECOND } from '../../src/platform/time/durations.js';
import type { TestServer } from '../support/server.js';

export const daysFromNow = (server: TestServer) => (days) => new Date(server.time.at + days * DAY).toISOString();

export const daysLeft = ({ clocks }) => clocks.map(({ secondsLeft }) => (secondsLeft * SECOND) / DAY);

export const clockOf = (initial, increment, max) => ({
  initialSeconds: initial / SECOND,
  incrementSeconds: increment / SECOND,
  maxSeconds: max / SECOND,
});

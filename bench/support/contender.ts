import type { Storage } from './measured-server.js';

/** A server that can be put under load. */
export interface Contender<Match extends ContenderMatch = ContenderMatch> {
  readonly database: Storage;
  createMatch(): Promise<Match>;
  /** Waits until the database holds the moves of these matches, if an answer does not say so. */
  waitUntilDurable?(matches: Match[]): Promise<void>;
  /** Waits for any work that follows a request. */
  waitUntilIdle?(): Promise<void>;
  /** Writes a CPU profile of the server during `work`. */
  profiled?<T>(file: string, work: () => Promise<T>): Promise<T>;
}

export interface ContenderMatch {
  /** How many actions have been sent. */
  readonly sent: number;
  readonly isOver: boolean;
  /** Sends one action, and returns its latency in milliseconds. */
  act(): Promise<number>;
  leave?(): void;
}

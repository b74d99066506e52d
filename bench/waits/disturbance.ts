import type { Ours } from '../ours/ours.js';
import type { Storage } from '../support/measured-server.js';
import type { Verdict } from '../support/report.js';

export type Server = Ours<Storage>;

/** A load that might hold up a bystander's moves. */
export interface Disturbance {
  /** What the load measures of itself, with the unit. */
  readonly figure: string;
  readonly target?: Verdict[2];
  readonly settings?: Record<string, string>;
  /** Fills the database. The server is then restarted, so that the first round finds nothing in memory. */
  readonly store?: (ours: Server) => Promise<void>;
  /** Sets up one round, and returns the load, which resolves to its figure. */
  readonly prepare: (ours: Server, round: number) => Promise<() => Promise<number>>;
}

import type { Zone } from '../cards/selector.js';
import type { BlockLimit } from '../language/changes.js';
import type { Trait } from '../language/traits.js';
import type { Bits, CardIndex } from './card-index.js';
import type { Program, Status } from './program.js';
import type { BySeat } from './seat.js';

/** What the lasting sentences add up to. Programs go by their place: those of FIRST, and then those of SECOND. */
export interface LastingTotals {
  readonly memory: number[];
  readonly damage: number[];
  readonly traits: { readonly trait: Trait; bits: Bits }[];
  readonly blockLimits: { readonly limit: BlockLimit; readonly bits: Bits }[];
  /** What is added to the cost of each Host's Inputs. */
  readonly inputCost: BySeat<number>;
  readonly maxAttackers: BySeat<number | null>;
  /** The zones that were counted, for the next time. */
  readonly indexes: Partial<Record<Zone, CardIndex>>;
}

/** A cache of the lasting sentences' effects, with what it was worked out from. */
export interface Lasting {
  readonly inputs: readonly unknown[];
  readonly desktops: BySeat<readonly Program[]>;
  readonly programs: readonly Program[];
  /** For each of `programs`. */
  readonly statuses: readonly Status[];
  readonly totals: LastingTotals;
}

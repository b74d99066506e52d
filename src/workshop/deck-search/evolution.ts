import { oneOf, seededRandom, type Random } from '../../bots/random.js';
import type { Deck } from '../../engine/index.js';
import type { Conditions } from '../deal.js';
import { entriesOf, type FrozenCard, type NamedDeck } from '../frozen-decks.js';
import { winRate } from '../win-rate.js';
import type { FoundDeck, SearchStage } from './deck-search.shapes.js';
import { learn, newLine, nextDeck, typicalDeck, type Constraints, type Counts, type Line } from './line.js';
import type { Trial, TrialResult } from './trials.js';

const LINES = 6;
/** The share of the time after which the one line becomes six, they meet each other, and they stop changing. */
const BRANCHES_AT = 0.3;
const RIVALS_AT = 0.5;
const MEASURING_AT = 0.85;

/** What a search works with. Searches store it as JSON, so it is a stored format. */
export interface SearchPlan extends Conditions {
  readonly pool: readonly FrozenCard[];
  /** For each card of the pool. */
  readonly limits: Counts;
  readonly deckSize: number;
  readonly field: readonly NamedDeck[];
}

interface Tally {
  wins: number;
  matches: number;
}

/** All that a search needs to go on after a restart. A stored format. */
export interface Checkpoint {
  dealt: number;
  lines: (Line & { field: Tally; rivals: Tally })[];
}

export function stageAt(progress: number): SearchStage {
  if (progress < RIVALS_AT) return 'FIELD';
  return progress < MEASURING_AT ? 'RIVALS' : 'MEASURING';
}

/** Decides which decks to try next, and learns from how they did. */
export class Evolution {
  private readonly random: Random;
  private readonly places: ReadonlyMap<string, number>;
  /** Each line's best deck so far. Each is unlike those before it. */
  private typical: Counts[] = [];

  constructor(
    private readonly plan: SearchPlan,
    readonly checkpoint: Checkpoint = {
      dealt: 0,
      lines: [{ ...newLine(plan.pool.length), field: noTally(), rivals: noTally() }],
    },
  ) {
    this.random = seededRandom(`${plan.seed} ${checkpoint.dealt}`);
    this.places = new Map(plan.pool.map(({ code }, place) => [code, place]));
    this.settle();
  }

  /** `progress` is the share of the time that has been used. */
  nextTrials(count: number, progress: number): Trial[] {
    const { lines } = this.checkpoint;
    if (progress >= BRANCHES_AT && lines.length === 1)
      lines.push(...Array.from({ length: LINES - 1 }, () => structuredClone(this.lineAt(0))));
    const stage = stageAt(progress);
    if (stage !== 'MEASURING' || this.typical.length < lines.length) this.settle();
    return Array.from({ length: count }, () => this.nextTrial(stage));
  }

  record({ line, rival, won, early, measures }: TrialResult): void {
    const sides = [
      { line, won, early: early[0] },
      ...(rival === null ? [] : [{ line: rival, won: !won, early: early[1] }]),
    ];
    for (const side of sides) {
      const played = this.lineAt(side.line);
      if (measures) {
        const tally = rival === null ? played.field : played.rivals;
        tally.matches += 1;
        tally.wins += Number(side.won);
      } else {
        learn(
          played,
          side.early.flatMap((code) => this.places.get(code) ?? []),
          side.won,
        );
      }
    }
  }

  /** The best first, and no list twice. */
  found(): FoundDeck[] {
    const decks = this.typical.map((counts, place) => {
      const { field, rivals } = this.lineAt(place);
      return {
        key: counts.join(),
        entries: entriesOf(this.deckOf(counts)).sort((a, b) => b.count - a.count),
        againstField: winRate(field.wins, field.matches),
        againstRivals: winRate(rivals.wins, rivals.matches),
      };
    });
    const strength = (deck: Omit<FoundDeck, 'name'>): number => deck.againstField.low + deck.againstRivals.low;
    return decks
      .filter(({ key }, place) => decks.findIndex((other) => other.key === key) === place)
      .sort((a, b) => strength(b) - strength(a))
      .map(({ entries, againstField, againstRivals }, place) => ({
        name: `Found ${place + 1}`,
        entries,
        againstField,
        againstRivals,
      }));
  }

  private nextTrial(stage: SearchStage): Trial {
    const { lines } = this.checkpoint;
    const number = this.checkpoint.dealt++;
    const line = number % lines.length;
    const others = [...lines.keys()].filter((other) => other !== line);
    const rival = stage !== 'FIELD' && this.random() < 0.6 ? oneOf(others, this.random) : null;

    const measures = stage === 'MEASURING';
    const deckOf = (place: number): Deck =>
      this.deckOf(
        measures ? (this.typical[place] ?? []) : nextDeck(this.lineAt(place), this.constraintsOn(place), this.random),
      );
    const opponent = rival === null ? oneOf(this.plan.field, this.random).deck : deckOf(rival);
    return { number, line, rival, decks: [deckOf(line), opponent], measures };
  }

  private settle(): void {
    this.typical = [];
    for (const [place, line] of this.checkpoint.lines.entries())
      this.typical.push(typicalDeck(line, this.constraintsOn(place)));
  }

  private constraintsOn(line: number): Constraints {
    return { deckSize: this.plan.deckSize, limits: this.plan.limits, unlike: this.typical.slice(0, line) };
  }

  private lineAt(place: number): Checkpoint['lines'][number] {
    return this.checkpoint.lines[place] as Checkpoint['lines'][number];
  }

  private deckOf(counts: Counts): NamedDeck['deck'] {
    return this.plan.pool.flatMap((card, place) => (counts[place] ? [{ card, count: counts[place] }] : []));
  }
}

function noTally(): Tally {
  return { wins: 0, matches: 0 };
}

import type { Result } from '../state/action.js';
import type { Trigger } from '../cards/card.js';
import type { EventType, Happening } from '../state/events.js';
import type { Game } from '../state/game.js';
import { narrate } from './narration.js';
import type { BySeat, Seat } from '../state/seat.js';
import { fileView, SEAT_NAMES, type FileView, type Viewer } from './view.js';

/** An event as one viewer may know it. A fact that its type does not have is null or empty. */
export interface EventView {
  /** From 0, the same for every viewer. */
  readonly index: number;
  readonly version: number;
  readonly type: EventType;
  readonly text: string;
  readonly seat: Seat | null;
  readonly source: FileView | null;
  readonly cards: FileView[];
  readonly targets: FileView[];
  readonly amount: number | null;
  readonly systemPoints: number | null;
  readonly trigger: Trigger | null;
  readonly result: Result | null;
}

/** The events from index `from` up to but not including `to`, as `viewer` may know them. */
export function historyOf(
  game: Game,
  viewer: Viewer,
  names: BySeat<string> = SEAT_NAMES,
  from = 0,
  to = game.events.length,
): EventView[] {
  return game.events.slice(from, to).map(({ version, happening }, offset) => {
    const seen = asSeenBy(viewer, happening);
    return {
      index: from + offset,
      version,
      type: seen.type,
      text: narrate(seen, names),
      seat: seen.seat,
      source: 'source' in seen && seen.source ? fileView(seen.source) : null,
      cards: 'cards' in seen ? seen.cards.map(fileView) : [],
      targets: 'targets' in seen ? seen.targets.map(fileView) : [],
      amount: 'amount' in seen ? seen.amount : null,
      systemPoints: 'systemPoints' in seen ? seen.systemPoints : null,
      trigger: 'trigger' in seen ? seen.trigger : null,
      result: 'result' in seen ? seen.result : null,
    };
  });
}

/** The index of the first event that happened after `version`. */
export function firstEventAfter(game: Game, version: number): number {
  return game.events.findLastIndex((event) => event.version <= version) + 1;
}

/** A draw is the only event with a secret: every other names cards that both Hosts have just seen. */
function asSeenBy(viewer: Viewer, happening: Happening): Happening {
  if (happening.type !== 'DREW' || happening.seat === viewer) return happening;
  return { type: 'DREW', seat: happening.seat, amount: happening.amount, cards: [] };
}

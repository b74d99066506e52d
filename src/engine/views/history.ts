import type { Trigger } from '../language/triggers/index.js';
import type { Result } from '../state/action.js';
import type { EventType, GameEvent, Happening } from '../state/events.js';
import type { Game } from '../state/game.js';
import type { BySeat, Seat } from '../state/seat.js';
import { namesOf } from './card-names.js';
import { EVENT_KINDS, type EventKind } from './event-kinds.js';
import { fileView, type FileView } from './file-view.js';
import { SEAT_NAMES, type Viewer } from './view.js';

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
  return game.events.slice(from, to).map((event, offset) => eventView(event, from + offset, viewer, names));
}

/** The index of the first event that happened after `version`. */
export function firstEventAfter(game: Game, version: number): number {
  return game.events.findLastIndex((event) => event.version <= version) + 1;
}

function eventView({ version, happening }: GameEvent, index: number, viewer: Viewer, names: BySeat<string>): EventView {
  const { type, seat } = happening;
  const { seenBy, tell, tellUnseen } = EVENT_KINDS[type] as EventKind<Happening>;
  const source = ('source' in happening && happening.source) || null;
  const targets = 'targets' in happening ? happening.targets : [];
  const all = 'cards' in happening ? happening.cards : [];
  const cards = seenBy === 'EVERYONE' ? all : seenBy(happening, viewer);

  const words = {
    host: seat ? names[seat] : '',
    source: source?.card.name ?? '',
    cards: namesOf(cards ?? []),
    cardsSeen: cards?.length ?? 0,
    targets: targets.length > 0 ? namesOf(targets) : '',
    names,
  };
  return {
    index,
    version,
    type,
    text: ((cards === null && tellUnseen) || tell)(words, happening),
    seat,
    source: source && fileView(source),
    cards: cards?.map(fileView) ?? [],
    targets: targets.map(fileView),
    amount: 'amount' in happening ? happening.amount : null,
    systemPoints: 'systemPoints' in happening ? happening.systemPoints : null,
    trigger: 'trigger' in happening ? happening.trigger : null,
    result: 'result' in happening ? happening.result : null,
  };
}

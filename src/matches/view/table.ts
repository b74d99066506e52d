import type { Host } from '../../accounts/account.shapes.js';
import { bySeat, historyOf, SEATS, viewOf } from '../../engine/index.js';
import type { BySeat, EventView, Game, View, Viewer } from '../../engine/index.js';
import type { MatchEvent } from '../api/event.shapes.js';
import type { Table } from '../api/table.shapes.js';
import type { MatchRow } from '../match-row.js';
import { eventsWithReleasedCards, withReleasedCards } from './created-cards.js';

export function tableOf(game: Game, { hosts }: MatchRow, viewer: Viewer): Table {
  return toTable(game, viewOf(game, viewer, namesOf(hosts)), hosts);
}

/** With both Hands, for a match that `host` played against itself. `names` tell the sides apart in sentences. */
export function openTableOf(game: Game, host: Host, names: BySeat<string>): Table {
  const sides = bySeat((seat) => viewOf(game, seat, names).sides[seat]);
  return toTable(game, { ...viewOf(game, null, names), sides }, { FIRST: host, SECOND: host });
}

/** Each event as the side that saw more of it did. */
export function openEventsOf(game: Game, names: BySeat<string>): MatchEvent[] {
  const { FIRST, SECOND } = bySeat((seat) => historyOf(game, seat, names));
  const events = FIRST.map((event, index) => fullerOf(event, SECOND[index] ?? event));
  return eventsWithReleasedCards(events);
}

function fullerOf(first: EventView, second: EventView): EventView {
  return second.cards.length > first.cards.length ? second : first;
}

function toTable(game: Game, seen: View, hosts: BySeat<Host>): Table {
  const view = withReleasedCards(game, seen);
  const { version, turn, turnSeat, phase, startingSystemPoints, chain, attack, prompt } = view;
  const sides = SEATS.map((seat) => ({ host: hosts[seat], ...view.sides[seat] }));
  return { version, turn, turnSeat, phase, startingSystemPoints, sides, chain, attack, prompt };
}

/** The events from index `from` up to but not including `to`. */
export function eventsOf(game: Game, { hosts }: MatchRow, viewer: Viewer, from: number, to?: number): MatchEvent[] {
  return eventsWithReleasedCards(historyOf(game, viewer, namesOf(hosts), from, to));
}

function namesOf(hosts: MatchRow['hosts']): BySeat<string> {
  return bySeat((seat) => hosts[seat].username);
}

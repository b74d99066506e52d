import type { ReleasedCard } from '../../catalogue/releases/release.js';
import { bySeat, historyOf, SEATS, viewOf } from '../../engine/index.js';
import type { BySeat, Card, EventView, Game, View, Viewer } from '../../engine/index.js';
import type { MatchEvent } from '../api/event.shapes.js';
import type { Table } from '../api/table.shapes.js';
import type { MatchRow } from '../match-row.js';

/** The engine hands back the very cards that it was given, and a match gives it those of a release. */
type WithReleasedCards<T> = T extends Card ? ReleasedCard : { [Key in keyof T]: WithReleasedCards<T[Key]> };

export function tableOf(game: Game, { hosts }: MatchRow, viewer: Viewer): Table {
  const view = viewOf(game, viewer, namesOf(hosts)) as WithReleasedCards<View>;
  const { version, turn, turnSeat, phase, startingSystemPoints, chain, attack, prompt } = view;
  const sides = SEATS.map((seat) => ({ host: hosts[seat], ...view.sides[seat] }));
  return { version, turn, turnSeat, phase, startingSystemPoints, sides, chain, attack, prompt };
}

/** The events from index `from` up to but not including `to`. */
export function eventsOf(game: Game, { hosts }: MatchRow, viewer: Viewer, from: number, to?: number): MatchEvent[] {
  return historyOf(game, viewer, namesOf(hosts), from, to) as WithReleasedCards<EventView>[];
}

function namesOf(hosts: MatchRow['hosts']): BySeat<string> {
  return bySeat((seat) => hosts[seat].username);
}

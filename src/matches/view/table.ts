import { bySeat, historyOf, SEATS, viewOf } from '../../engine/index.js';
import type { BySeat, Game, Viewer } from '../../engine/index.js';
import type { MatchEvent } from '../api/event.shapes.js';
import type { Table } from '../api/table.shapes.js';
import type { MatchRow } from '../match-row.js';
import { withReleasedCards } from './created-cards.js';

export function tableOf(game: Game, { hosts }: MatchRow, viewer: Viewer): Table {
  const view = withReleasedCards(game, viewOf(game, viewer, namesOf(hosts)));
  const { version, turn, turnSeat, phase, startingSystemPoints, chain, attack, prompt } = view;
  const sides = SEATS.map((seat) => ({ host: hosts[seat], ...view.sides[seat] }));
  return { version, turn, turnSeat, phase, startingSystemPoints, sides, chain, attack, prompt };
}

/** The events from index `from` up to but not including `to`. */
export function eventsOf(game: Game, { hosts }: MatchRow, viewer: Viewer, from: number, to?: number): MatchEvent[] {
  return withReleasedCards(game, historyOf(game, viewer, namesOf(hosts), from, to));
}

function namesOf(hosts: MatchRow['hosts']): BySeat<string> {
  return bySeat((seat) => hosts[seat].username);
}

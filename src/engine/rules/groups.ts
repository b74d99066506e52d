import { fits } from '../cards/filter.js';
import type { Group } from '../cards/selector.js';
import type { File, Game } from '../state/game.js';
import type { Scope } from '../state/process.js';
import { memoryOf } from '../state/program.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { cardsOf } from '../state/zones.js';

/** All the cards of a group's place, whether or not they fit: friendly before enemy, each in order of arrival. */
export function placeOf({ game, host }: Scope, { zone, side, top }: Group): readonly File[] {
  const cards = (seat: Seat): readonly File[] => cardsOf(game.sides[seat], zone);
  if (side === null) return [...cards(host), ...cards(opponentOf(host))];
  const all = cards(side === 'FRIENDLY' ? host : opponentOf(host));
  return top === undefined ? all : all.slice(0, top);
}

export function cardsIn(scope: Scope, group: Group): File[] {
  const { game, source } = scope;
  const readsCurrent = group.maxMemory !== null || group.minMemory !== undefined;
  return placeOf(scope, group).filter(
    (file) =>
      fits(group, file.card, readsCurrent ? memoryOf(game, file) : file.card.memory) &&
      (group.other === undefined || file.ref !== source.ref) &&
      (group.created === undefined || file.created) &&
      (group.combat === undefined || isInCombat(game, file, group.combat)),
  );
}

export function isInCombat({ attack }: Game, { ref }: File, role: NonNullable<Group['combat']>): boolean {
  if (attack === null) return false;
  return role === 'BLOCKING'
    ? attack.blocker === ref
    : (role === 'BLOCKED' ? attack.blocked : attack.viruses).includes(ref);
}

export function countIn(scope: Scope, group: Group): number {
  return scope.countPrinted ? scope.countPrinted(scope, group) : cardsIn(scope, group).length;
}

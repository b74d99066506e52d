import { isHidden, type Group, type Zone } from '../cards/selector.js';
import { isBlockLimit, type Change } from '../language/changes.js';
import { holds } from '../language/conditions/index.js';
import { countOf } from '../language/counts.js';
import type { LastingEffect } from '../language/lasting-effects.js';
import { addTo, countFitting, fitting, indexOf, only, union, type Bits, type CardIndex } from '../state/card-index.js';
import type { Game } from '../state/game.js';
import type { LastingTotals } from '../state/lasting.js';
import type { Scope } from '../state/process.js';
import type { Program } from '../state/program.js';
import { opponentOf } from '../state/seat.js';
import { cardsOf } from '../state/zones.js';
import { placeOf } from './groups.js';

/** `programs` are those of FIRST, and then those of SECOND. */
export function addUpLasting(game: Game, programs: readonly Program[]): LastingTotals {
  const totals: LastingTotals = {
    memory: programs.map(() => 0),
    damage: programs.map(() => 0),
    traits: [],
    blockLimits: [],
    inputCost: { FIRST: 0, SECOND: 0 },
    maxAttackers: { FIRST: null, SECOND: null },
    indexes: {},
  };
  const indexFor = (zone: Zone): CardIndex => {
    const { sides, attack, lasting } = game;
    return (totals.indexes[zone] ??= indexOf(
      cardsOf(sides.FIRST, zone),
      cardsOf(sides.SECOND, zone),
      attack,
      lasting?.totals.indexes[zone],
    ));
  };
  const desktops = indexFor('DESKTOP');
  const countPrinted = (scope: Scope, group: Group): number => {
    if (isHidden(group.zone)) return placeOf(scope, group).length;
    return countFitting(group.zone === 'DESKTOP' ? desktops : indexFor(group.zone), group, scope.source, scope.host);
  };

  programs.forEach((source, place) => {
    const scope: Scope = { game, source, host: source.host, countPrinted, process: null };
    for (const { condition, effect } of source.abilities.lasting) {
      if (condition && !holds(condition, scope)) continue;
      if (effect.type !== 'CHANGES') {
        addForHost(totals, effect, scope);
      } else if (effect.selector.zone === 'DESKTOP') {
        const bits =
          effect.selector.pick === 'THIS'
            ? only(desktops, place)
            : fitting(desktops, effect.selector, source, source.host);
        addChanges(totals, effect.changes, effect.forEach ? countOf(effect.forEach, scope) : 1, bits);
      }
    }
  });
  return totals;
}

function addForHost(
  { inputCost, maxAttackers }: LastingTotals,
  effect: Exclude<LastingEffect, { type: 'CHANGES' }>,
  { host }: Scope,
): void {
  const seat = effect.whose === 'FRIENDLY' ? host : opponentOf(host);
  if (effect.type === 'INPUT_COST') inputCost[seat] += effect.amount;
  else maxAttackers[seat] = Math.min(maxAttackers[seat] ?? Infinity, effect.amount);
}

/** `count` multiplies the first number, and at 0 skips them all. */
function addChanges(totals: LastingTotals, changes: readonly Change[], count: number, bits: Bits): void {
  if (count === 0) return;
  let times = count;
  let memory = 0;
  let damage = 0;
  for (const change of changes) {
    if (change.type === 'MEMORY' || change.type === 'DAMAGE') {
      if (change.type === 'MEMORY') memory += change.amount * times;
      else damage += change.amount * times;
      times = 1;
    } else if (change.type === 'TRAIT') {
      const known = totals.traits.find(({ trait }) => trait === change.trait);
      if (known) known.bits = union(known.bits, bits);
      else totals.traits.push({ trait: change.trait, bits });
    } else if (isBlockLimit(change)) {
      totals.blockLimits.push({ limit: change, bits });
    }
  }
  if (memory !== 0) addTo(totals.memory, bits, memory);
  if (damage !== 0) addTo(totals.damage, bits, damage);
}

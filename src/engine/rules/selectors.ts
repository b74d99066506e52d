import type { OperationStep } from '../cards/abilities.js';
import { isHidden, type Group, type Selector, type Zone } from '../cards/selector.js';
import { isForecast, pickAtRandom, Unforeseeable, UNKNOWN_CARD } from '../state/chance.js';
import { emit, type File, type Game } from '../state/game.js';
import { show, type Process, type Scope } from '../state/process.js';
import { hasTraitNow, isProgram, memoryOf } from '../state/program.js';
import { sortedByRef, withRef } from '../state/refs.js';
import { opponentOf, SEATS } from '../state/seat.js';
import { locate, onDesktop } from '../state/zones.js';
import { cardsIn, placeOf } from './groups.js';

export interface ProcessScope extends Scope {
  readonly process: Process;
}

/** The cards that a step acts on: those that it picks, and that lie in `zones`. Null if its Host must choose first. */
export function select(
  scope: ProcessScope,
  step: OperationStep,
  selector: Selector,
  zones: readonly Zone[],
): File[] | null {
  const { game, source, process } = scope;
  if (selector.pick === 'THIS') {
    const program = onDesktop(game, source.ref);
    return program && zones.includes('DESKTOP') ? [program] : [];
  }
  if (selector.pick === 'IT' || selector.pick === 'REST') {
    const found = findAgain(game, selector.pick === 'IT' ? process.it : process.rest);
    return found.filter(({ zone }) => zones.includes(zone)).map(({ file }) => file);
  }

  const picked = pick(scope, step, selector);
  if (picked === null) return null;
  process.it = picked;
  if (selector.pick === 'EVERY') process.rest = picked;
  else if (process.rest.length > 0) process.rest = process.rest.filter(({ ref }) => !withRef(picked, ref));
  if (isHidden(selector.zone)) keepSecret(process, selector);
  return zones.includes(selector.zone) ? picked : [];
}

/** The cards that "a chosen" may name. */
export function choosable(scope: Scope, group: Group): File[] {
  const { game, source, host } = scope;
  const byInput = source.card.kind === 'INPUT';
  return inOrder(scope, group).filter((file) => {
    if (!isProgram(file)) return true;
    if (byInput && hasTraitNow(game, file, 'CANNOT_BE_CHOSEN_BY_INPUTS')) return false;
    if (file.host === host) return true;
    return !(
      hasTraitNow(game, file, 'CANNOT_BE_CHOSEN') ||
      (byInput && hasTraitNow(game, file, 'CANNOT_BE_CHOSEN_BY_ENEMY_INPUTS'))
    );
  });
}

/** "It" as a condition or a count reads it. Reading a hidden card reveals it. */
export function readIt({ game, process }: Scope): File[] {
  if (process === null) return [];
  const found = findAgain(game, process.it);
  const isNew = ({ ref }: File): boolean => SEATS.some((seat) => !process.shown[seat].includes(ref));
  const hidden = found.filter(({ file, zone }) => isHidden(zone) && isNew(file)).map(({ file }) => file);
  if (hidden.length > 0) reveal(game, process, hidden);
  // A card that is in no zone is read as printed.
  return process.it.map(
    ({ ref, owner, card, created }) =>
      found.find(({ file }) => file.ref === ref)?.file ?? { ref, owner, card, created },
  );
}

export function reveal(game: Game, process: Process, cards: readonly File[]): void {
  for (const seat of SEATS) show(process, seat, cards);
  emit(game, { type: 'REVEALED', seat: process.host, source: process.source, cards });
}

function findAgain(game: Game, files: readonly File[]): { file: File; zone: Zone }[] {
  return files.flatMap((file) => {
    const found = locate(game, file);
    if (found) return [found];
    const isOnChain = game.chain.some(({ input }) => input.ref === file.ref);
    if (isForecast(game) && !file.created && !isOnChain) throw new Unforeseeable('HIDDEN_CARDS');
    return [];
  });
}

/** A Directory's cards are listed by ref, so that its order stays secret. */
function inOrder(scope: Scope, group: Group): File[] {
  if (
    isHidden(group.zone) &&
    isForecast(scope.game) &&
    placeOf(scope, group).some(({ card }) => card === UNKNOWN_CARD)
  ) {
    throw new Unforeseeable('HIDDEN_CARDS');
  }
  const cards = cardsIn(scope, group);
  return group.zone === 'DIRECTORY' ? sortedByRef(cards) : cards;
}

function pick(scope: ProcessScope, { target }: OperationStep, selector: Selector): File[] | null {
  const { game, process } = scope;
  if (selector.pick === 'CHOSEN') {
    if (target === null) return choose(scope, selector);
    return choosable(scope, selector).filter(({ ref }) => ref === process.targets[target]);
  }
  const candidates = inOrder(scope, selector);
  if (selector.pick === 'RANDOM') return severalAtRandom(game, candidates, selector.many ?? 1);
  if (selector.pick === 'EVERY') return candidates;

  const memories = candidates.map((file) => memoryOf(game, file));
  const extreme = selector.pick === 'LARGEST' ? Math.max(...memories) : Math.min(...memories);
  return pickAtRandom(
    game,
    candidates.filter((_, place) => memories[place] === extreme),
  );
}

function severalAtRandom(game: Game, candidates: readonly File[], count: number): File[] {
  const picked = pickAtRandom(game, candidates);
  if (count === 1 || picked.length === 0) return picked;
  const others = candidates.filter((file) => !picked.includes(file));
  return [...picked, ...severalAtRandom(game, others, count - 1)];
}

/** In a hidden place only its size decides whether the Host is asked, since a wait would tell what it holds. */
function choose(scope: ProcessScope, selector: Selector): File[] | null {
  const { game, host, process } = scope;
  const wanted = selector.many ?? 1;
  const candidates = choosable(scope, selector);
  const hidden = isHidden(selector.zone);
  if (!hidden && candidates.length <= wanted) return candidates;

  const chosen = process.chosen.flatMap((file) => withRef(candidates, file?.ref ?? null) ?? []);
  if (process.chosen.length >= Math.min(wanted, placeOf(scope, selector).length)) return chosen;
  game.offered = candidates.filter((file) => !chosen.includes(file));
  if (hidden) show(process, host, candidates);
  return null;
}

/** Only a Host who has picked in their own Hand with their own eyes knows the outcome. */
function keepSecret(process: Process, { pick, zone, side }: Selector): void {
  const isKnown = zone === 'HAND' && side === 'FRIENDLY' && (pick === 'CHOSEN' || pick === 'EVERY');
  if (!isKnown) process.secretFrom = SEATS;
  else if (process.secretFrom.length === 0) process.secretFrom = [opponentOf(process.host)];
}

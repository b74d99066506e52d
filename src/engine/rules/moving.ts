import type { Occasion } from '../language/triggers/kind.js';
import { emit, useKey, useOnce, type File, type Game } from '../state/game.js';
import { asFile, hasTraitNow, isProgram, newProgram, type Program } from '../state/program.js';
import { withRef } from '../state/refs.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { changePrograms, onDesktop, programsAmong, put, setDesktop } from '../state/zones.js';
import { takeFromDesktops, takeFromPile, without, type Pile } from '../state/zones.js';
import { raise } from './triggers.js';

/* How cards leave their zones. A caller emits its event first, since leaving can have events of its own. */

/** Moves cards, all at once, to their owners' piles. `occasion` is what it is to those that leave a Desktop. */
export function moveCards(game: Game, cards: readonly File[], to: Pile, occasion: Occasion = 'LEFT'): void {
  const programs = programsAmong(cards);
  if (programs.length > 0) takeFromDesktops(game, programs);
  for (const file of cards) {
    if (!isProgram(file)) takeFromPile(game, file);
    if (!file.created) put(game, asFile(file), to);
  }
  if (programs.length === 0) return;

  raise(game, occasion, programs);
  for (const program of programs) {
    if (program.attachedTo !== null) detach(game, program);
    if (program.attachments.length > 0) dropAttachments(game, program);
    if (program.holding.length > 0) returnHeld(game, program);
  }
}

/** Calls `each` with the cards that each Host owns, if there are any, starting with `first`. */
export function byOwner<T extends File>(
  cards: readonly T[],
  first: Seat,
  each: (seat: Seat, owned: T[]) => void,
): void {
  for (const seat of [first, opponentOf(first)]) {
    const owned = cards.filter(({ owner }) => owner === seat);
    if (owned.length > 0) each(seat, owned);
  }
}

/** With no `source`, the attack does it. Returns whether any Program was Terminated. */
export function terminate(game: Game, programs: readonly Program[], source: File | null, host: Seat): boolean {
  const mortal = programs.filter((program) => !hasTraitNow(game, program, 'CANNOT_BE_TERMINATED'));
  const survivors = mortal.filter(
    (program) => hasTraitNow(game, program, 'SURVIVES_ONCE') && useOnce(game, useKey(program, 'survival')),
  );
  const lost = mortal.filter((program) => !survivors.includes(program));
  if (survivors.length > 0) byOwner(survivors, host, (seat, cards) => emit(game, { type: 'SURVIVED', seat, cards }));
  byOwner(lost, host, (seat, cards) => emit(game, { type: 'TERMINATED', seat, source, cards }));
  moveCards(game, lost, 'recycleBin', 'TERMINATED');
  return lost.length > 0;
}

/** Freeing Memory neither Terminates nor Deletes. */
export function free(game: Game, virus: Program): void {
  emit(game, { type: 'FREED', seat: virus.host, cards: [virus] });
  moveCards(game, [virus], 'recycleBin', 'FREED');
}

/** Puts cards that are in no zone at the end of a Desktop, and triggers nothing. */
export function putOnDesktop(game: Game, seat: Seat, files: readonly File[]): Program[] {
  const side = game.sides[seat];
  const programs = files.map((file) => newProgram(file, seat));
  setDesktop(side, [...side.desktop, ...programs]);
  return programs;
}

/** The Program that `attachment` was attached to loses it, and what it gave. */
export function detach(game: Game, attachment: Program): void {
  const bearer = onDesktop(game, attachment.attachedTo);
  if (bearer === undefined) return;
  changePrograms(game, [bearer], ({ attachments, given }) => ({
    attachments: without(attachments, attachment),
    given: given.filter(({ from }) => from !== attachment.ref),
  }));
}

function dropAttachments(game: Game, bearer: Program): void {
  const cards = bearer.attachments.flatMap((file) =>
    file.card.kind === 'INPUT' ? [file] : (onDesktop(game, file.ref) ?? []),
  );
  byOwner(cards, bearer.host, (seat, owned) => emit(game, { type: 'DETACHED', seat, source: bearer, cards: owned }));
  moveCards(game, cards, 'recycleBin');
}

function returnHeld(game: Game, holder: Program): void {
  const archived = [...game.sides.FIRST.archive, ...game.sides.SECOND.archive];
  const held = holder.holding.flatMap((ref) => withRef(archived, ref) ?? []);
  byOwner(held, holder.host, (seat, cards) => {
    for (const file of cards) takeFromPile(game, file);
    putOnDesktop(game, seat, cards);
    emit(game, { type: 'RETURNED', seat, source: holder, cards });
  });
}

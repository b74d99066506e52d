import { emit, withRef, type File, type Game, type Program, type Side } from './game.js';
import { setDesktop } from './memory.js';

type Destination = 'hand' | 'recycleBin' | 'archive';

export function asFile({ ref, owner, card }: File): File {
  return { ref, owner, card };
}

export function onDesktop(game: Game, file: File): Program | undefined {
  return withRef(game.sides[file.owner].desktop, file.ref);
}

export function without<T extends File>(zone: readonly T[], file: File): T[] {
  return zone.filter((other) => other.ref !== file.ref);
}

export function put(game: Game, file: File, destination: Destination): void {
  const side = game.sides[file.owner];
  side[destination] = [...side[destination], file];
}

export function moveFile(game: Game, file: File, from: 'hand' | 'recycleBin', to: Destination): void {
  const side = game.sides[file.owner];
  side[from] = without(side[from], file);
  put(game, file, to);
}

/** A Program that leaves the Desktop stops attacking or blocking, and loses its changes of Memory. */
export function moveProgram(game: Game, program: File, to: Destination): void {
  const side = game.sides[program.owner];
  setDesktop(side, without(side.desktop, program));
  put(game, asFile(program), to);

  const { attack } = game;
  if (attack === null) return;
  game.attack = {
    viruses: attack.viruses.filter((ref) => ref !== program.ref),
    blocker: attack.blocker === program.ref ? null : attack.blocker,
    blocked: attack.blocked.filter((ref) => ref !== program.ref),
  };
}

/** Freeing Memory neither Terminates nor Deletes, so it triggers nothing. */
export function free(game: Game, virus: Program): void {
  moveProgram(game, virus, 'recycleBin');
  emit(game, { type: 'FREED', seat: virus.owner, cards: [virus] });
}

export function virusesOf(side: Side): Program[] {
  return side.desktop.filter((program) => program.card.kind === 'VIRUS');
}

export function antiVirusesOf(side: Side): Program[] {
  return side.desktop.filter((program) => program.card.kind === 'ANTI_VIRUS');
}
